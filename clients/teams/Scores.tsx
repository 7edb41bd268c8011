import type { GameView, Identity, Team } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { operativesOf, playerWith, seatName, teamName } from "shared/text/wording";
import { Face } from "shared/ui/Face";
import { Icon, type IconName } from "shared/ui/Icon";

export function Scores({ game }: { game: GameView }) {
  const { view } = useRoom();
  const name = (identity: Identity) => {
    if (identity !== "red" && identity !== "blue") return t("score.agents");
    return identity === view.mode.rival ? t("score.rival") : teamName(identity, view);
  };
  const wins = (identity: Identity) =>
    view.mode.counts_wins && (identity === "red" || identity === "blue") ? view.series[identity] : undefined;
  return (
    <div class="scores">
      <ul class="scores__left" aria-label={t("score.left")}>
        {(Object.entries(game.remaining) as [Identity, number][]).map(([identity, count]) => (
          <Score key={identity} icon={identity} name={name(identity)} count={count} wins={wins(identity)} />
        ))}
        {game.tokens_left !== null && (
          <Score icon="token" name={t("score.tokens")} count={game.tokens_left} />
        )}
      </ul>
      <ul class="scores__seats">
        {view.mode.seats.map((team) => (
          <Roster key={team} team={team} />
        ))}
        {game.mistakes_left !== null && (
          <li>
            <small>{t("score.mistakes", { count: game.mistakes_left })}</small>
          </li>
        )}
        {game.record && (
          <li>
            <ClueCount game={game} />
          </li>
        )}
      </ul>
    </div>
  );
}

/** A team in one line, so that the clues have the room: its spymaster, and its operatives' faces. */
function Roster({ team }: { team: Team }) {
  const { view } = useRoom();
  const holder = playerWith(view.seats[team]?.player, view);
  return (
    <li class={`roster--${team}`}>
      <p>
        <span class="unseen">{seatName(team, view)}</span>
        <Icon name={team} /> <bdi>{holder?.name ?? t("seat.empty")}</bdi>{" "}
        {operativesOf(team, view).map((player) => (
          <span key={player.id}>
            <Face of={player} />
            <bdi class="unseen">{player.name}</bdi>
          </span>
        ))}
      </p>
      {view.game?.finished.includes(team) && !view.game.result && (
        <p class="roster__operatives me">{t("score.finished")}</p>
      )}
    </li>
  );
}

/** For a game that is played against the room's record. */
export function ClueCount({ game }: { game: GameView }) {
  const { records } = useRoom().view;
  const record = game.record && records[game.record];
  return (
    <>
      <span>{t("score.clues", { count: game.clues_given })}</span>{" "}
      {record !== null && <small>{t("score.record", { record })}</small>}
    </>
  );
}

function Score({ icon, name, count, wins }: { icon: IconName; name: string; count: number; wins?: number }) {
  return (
    <li class={`score fill--${icon}`}>
      <bdi class="score__name">{name}</bdi> <Icon name={icon} /> <b>{count}</b>{" "}
      {wins !== undefined && <small class="score__wins">{t("wins", { count: wins })}</small>}
    </li>
  );
}

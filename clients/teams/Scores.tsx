import type { GameView, Identity, Team } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { operativesOf, playerWith, seatName, teamName } from "shared/text/wording";
import { Face } from "shared/ui/Face";
import { Fit } from "shared/ui/Fit";
import { Icon, type IconName } from "shared/ui/Icon";

const MOST_NAMED = 4;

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

/** A team, its spymaster first. */
function Roster({ team }: { team: Team }) {
  const { view } = useRoom();
  const holder = playerWith(view.seats[team]?.player, view);
  const operatives = operativesOf(team, view);
  const named = operatives.length > MOST_NAMED ? operatives.slice(0, MOST_NAMED - 1) : operatives;
  return (
    <li class={`roster--${team}`}>
      <p class="roster__people">
        <span class="roster__giver">
          <span class="unseen">{seatName(team, view)}</span>
          <Icon name={team} />
          <Icon name="key" /> {holder && <Face of={holder} />} <bdi>{holder?.name ?? t("seat.empty")}</bdi>
        </span>
        {named.map((player) => (
          <span key={player.id}>
            <Face of={player} /> <bdi>{player.name}</bdi>
          </span>
        ))}
        {named.length < operatives.length && <span dir="ltr">+{operatives.length - named.length}</span>}
      </p>
      {view.game?.finished.includes(team) && !view.game.result && <p class="me">{t("score.finished")}</p>}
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
      <Fit class="score__name" of={name}>
        <bdi>{name}</bdi>
      </Fit>{" "}
      <Icon name={icon} /> <b>{count}</b>{" "}
      {wins !== undefined && <small class="score__wins">{t("wins", { count: wins })}</small>}
    </li>
  );
}

import type { GameView, Identity } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { holderName, teamName } from "shared/text/wording";
import { Icon, type IconName } from "shared/ui/Icon";

export function Scores({ game }: { game: GameView }) {
  const { view } = useRoom();
  const name = (identity: Identity) => {
    if (identity !== "red" && identity !== "blue") return t("score.agents");
    return identity === view.mode.rival ? t("score.rival") : teamName(identity, view);
  };
  return (
    <div class="scores">
      <ul class="scores__left" aria-label={t("score.left")}>
        {(Object.entries(game.remaining) as [Identity, number][]).map(([identity, count]) => (
          <Score key={identity} icon={identity} name={name(identity)} count={count} />
        ))}
        {game.tokens_left !== null && (
          <Score icon="token" name={t("score.tokens")} count={game.tokens_left} />
        )}
      </ul>
      <ul class="scores__seats">
        {view.mode.seats.map((team) => (
          <li key={team}>
            <Icon name={team} /> <span class="unseen">{t("seat.of", { team: teamName(team, view) })}</span>
            <bdi>{holderName(team, view) ?? t("seat.empty")}</bdi>
            {view.mode.counts_wins && <small>{t("wins", { count: view.series[team] ?? 0 })}</small>}
          </li>
        ))}
        {game.record && (
          <li>
            <ClueCount game={game} />
          </li>
        )}
      </ul>
    </div>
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

function Score({ icon, name, count }: { icon: IconName; name: string; count: number }) {
  return (
    <li class={`score fill--${icon}`}>
      <bdi class="score__name">{name}</bdi> <Icon name={icon} /> <b>{count}</b>
    </li>
  );
}

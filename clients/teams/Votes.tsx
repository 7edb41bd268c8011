import type { GameView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useCountdown } from "shared/room/hooks";
import { comma, t } from "shared/text";
import { playerWith } from "shared/text/wording";

const MOST_NAMED = 3;

export function votesFor(choice: number | "end_turn", { votes }: GameView): number {
  return Object.values(votes).filter((each) => each === choice).length;
}

/** What the counts on the cards do not say. */
export function Votes({ game }: { game: GameView }) {
  const { view } = useRoom();
  const seconds = useCountdown(game.vote?.deadline);
  const { needed, voters = [] } = game.vote ?? {};
  if (!(needed && voters.length && view.phase === "guess")) return null;
  const stopping = votesFor("end_turn", game);
  let line = stopping ? t("vote.stopping", { votes: stopping, needed }) : t("vote.needed", { needed });
  // Somebody has left, which by itself turns no card.
  if (Object.values(game.votes).some((choice) => votesFor(choice, game) >= needed)) line = t("vote.again");
  if (seconds !== null) line = t("vote.closing", { seconds });
  const silent = voters.filter((id) => !(id in game.votes)).map((id) => playerWith(id, view)?.name);
  const more = silent.length > MOST_NAMED ? ` +${silent.length - MOST_NAMED}` : "";
  const names = silent.slice(0, MOST_NAMED).join(comma()) + more;
  return (
    <div class="votes">
      <p>{line}</p>
      {silent.length > 0 && silent.length < voters.length && (
        <p class="votes__silent">{t("vote.silent", { names })}</p>
      )}
    </div>
  );
}

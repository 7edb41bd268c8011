import type { GameView } from "shared/protocol";
import { useCountdown } from "shared/room/hooks";
import { t } from "shared/text";

export function votesFor(choice: number | "end_turn", { votes }: Partial<GameView>): number {
  return Object.values(votes ?? {}).filter((each) => each === choice).length;
}

/** What the counts on the cards do not say. */
export function Votes({ game }: { game: GameView }) {
  const seconds = useCountdown(game.vote?.deadline);
  const needed = game.vote?.needed;
  if (!needed) return null;
  const stopping = votesFor("end_turn", game);
  let line = stopping ? t("vote.stopping", { votes: stopping, needed }) : t("vote.needed", { needed });
  if (seconds !== null) line = t("vote.split", { seconds });
  // Somebody has left or fallen asleep, which by itself turns no card.
  if (Object.values(game.votes).some((choice) => votesFor(choice, game) >= needed)) line = t("vote.again");
  return <p class="votes">{line}</p>;
}

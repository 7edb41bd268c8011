import type { GameView, SideVoteView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useCountdown } from "shared/room/hooks";
import { comma, t } from "shared/text";
import { playerWith } from "shared/text/wording";

const MOST_NAMED = 3;

/** The vote of each side that guesses, which is both only in sudden death. */
export function ballotsOf({ vote, votes }: GameView): SideVoteView[] {
  if (!vote?.needed) return [];
  return vote.sides ? Object.values(vote.sides) : [{ needed: vote.needed, voters: vote.voters, votes }];
}

export function votesFor(choice: number | "end_turn", { votes }: SideVoteView): number {
  return Object.values(votes).filter((each) => each === choice).length;
}

/** What the counts on the cards do not say. */
export function Votes({ game }: { game: GameView }) {
  const { view, me } = useRoom();
  const seconds = useCountdown(game.vote?.deadline);
  const ballots = ballotsOf(game);
  const ballot = ballots.length > 1 ? ballots.find(({ voters }) => me && voters.includes(me.id)) : ballots[0];
  if (!(ballot?.voters.length && view.phase === "guess")) return null;
  const { needed, voters, votes } = ballot;
  const stopping = votesFor("end_turn", ballot);
  let line = stopping ? t("vote.stopping", { votes: stopping, needed }) : t("vote.needed", { needed });
  // Somebody has left, which by itself turns no card.
  if (Object.values(votes).some((choice) => votesFor(choice, ballot) >= needed)) line = t("vote.again");
  if (seconds !== null) line = t("vote.closing", { seconds });
  const silent = voters.filter((id) => !(id in votes)).map((id) => playerWith(id, view)?.name);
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

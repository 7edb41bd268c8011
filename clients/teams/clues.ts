import type { GameView, Identity, Team, TurnView, View } from "shared/protocol";
import { TEAMS } from "shared/protocol";

/** A line of the history stands under whoever guessed, which in Duet is the other side. */
export function guessersOf({ team }: TurnView, { mode }: View): Team {
  return mode.seats_guess ? (mode.seats.find((seat) => seat !== team) ?? team) : team;
}

export function isAgentOf(team: Team, identity: Identity): boolean {
  return identity === team || identity === "double" || identity === "agent";
}

/** For each line, how many of its cards are still out there. A find beyond a clue's number goes to the oldest. */
export function stillToFind({ history }: GameView): number[] {
  const left: number[] = [];
  history.forEach(({ team, clue, guesses, struck }, line) => {
    left.push(typeof clue?.number === "number" && !struck ? clue.number : 0);
    for (const { identity, side } of guesses) {
      const own = isAgentOf(team, identity);
      // In Duet a side finds the other's agents, and in sudden death both do so within one line.
      const owner = identity === "agent" ? TEAMS.find((each) => each !== side) : own ? team : identity;
      const oldest = left.findIndex((count, each) => count > 0 && history[each]?.team === owner);
      const found = own && left[line] ? line : oldest;
      if (found >= 0) left[found] = (left[found] ?? 0) - 1;
    }
  });
  return left;
}

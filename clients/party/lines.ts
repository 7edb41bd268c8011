import type { PastGameView, PresentedView, RoundView } from "shared/protocol";
export interface Line {
  round: RoundView;
  clue: PresentedView;
}

/** Every clue that was revealed and still counts. */
export function partyLines({ rounds = [] }: PastGameView): Line[] {
  const lines: Line[] = [];
  for (const round of rounds) {
    for (const { clues } of round.circles) {
      lines.push(...clues.filter(({ picks }) => picks).map((clue) => ({ round, clue })));
    }
  }
  return lines;
}

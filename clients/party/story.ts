import { later } from "clients/later";
import type { PastGameView } from "shared/protocol";
import type { Story, Written } from "shared/room/game";
import { clueWords } from "shared/text/wording";
import { partyLines } from "./lines";
export const story: Story = {
  lines: (past) => partyLines(past).map((_, line) => line),
  Line: later("PartyReplay"),
  clueAt,
  striking: { clues: written, question: "strike.question" },
};

function clueAt(past: PastGameView, line: number) {
  const at = partyLines(past)[line];
  if (!at?.clue.clue) return undefined;
  const cards = at.round.cards.filter((_, place) => at.clue.meant?.includes(place));
  return { words: clueWords(at.clue.clue, at.round), cards };
}

function written({ rounds = [] }: PastGameView): Written[] {
  const found: Written[] = [];
  for (const [place, { circles }] of rounds.entries()) {
    for (const { clues } of circles) {
      for (const { giver, clue } of clues) {
        if (giver && clue) found.push({ player: giver, round: place + 1, word: clue.word });
      }
    }
  }
  return found;
}

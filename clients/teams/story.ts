import { later } from "clients/later";
import type { PastGameView, TurnView, View } from "shared/protocol";
import { TEAMS } from "shared/protocol";
import type { Story, Written } from "shared/room/game";
import { clueWords, namesOf, teamName } from "shared/text/wording";
import { isAgentOf } from "./clues";
export const story: Story = {
  lines: ({ history }) => history.map((_, line) => line).filter((line) => isWorthShowing(history[line])),
  Line: later("TeamReplay"),
  outcome,
  clueAt,
  striking: { clues: written, question: "strike.question.teams" },
};

function isWorthShowing(turn: TurnView | undefined): boolean {
  return Boolean(turn && (turn.guesses.length || (turn.clue && !turn.struck)));
}

function outcome({ result, winners, people }: PastGameView, view: View): string | undefined {
  const team = TEAMS.find((each) => each === result?.winner);
  return team && `${teamName(team, view)}: ${namesOf(winners.map((id) => people[id]))}`;
}

function clueAt(past: PastGameView, line: number) {
  const turn = past.history[line];
  if (!turn?.clue) return undefined;
  const found = turn.guesses
    .filter(({ identity, side }) => isAgentOf(side, identity))
    .map(({ card }) => card);
  return { words: clueWords(turn.clue, past), cards: past.cards.filter((_, place) => found.includes(place)) };
}

export function written({ history, givers }: Pick<PastGameView, "history" | "givers">): Written[] {
  const clues: Written[] = [];
  const given = new Map<string, number>();
  for (const [line, { clue }] of history.entries()) {
    const player = givers[line];
    if (!(player && clue)) continue;
    const round = (given.get(player) ?? 0) + 1;
    given.set(player, round);
    if (clue.word) clues.push({ player, round, word: clue.word });
  }
  return clues;
}

import type { PastGameView } from "shared/protocol";
import { useActWith } from "shared/room/usePower";
import { t } from "shared/text";
import { Careful, type Closable, Sheet } from "shared/ui/Sheet";

interface Written {
  player: string;
  /** As `strike` counts it. */
  round: number;
  word: string;
}

/** A finished game's clues, for a host or a teacher to strike. */
export function PastClues({ game, onClose }: Closable & { game: PastGameView }) {
  const amend = useActWith("amend");
  return (
    <Sheet title={t("strike")} onClose={onClose}>
      <div class="pairs">
        {writtenIn(game).map(({ player, round, word }) => (
          <Careful
            key={`${player} ${round}`}
            label={`${game.people[player]?.name}: ${word}`}
            question={t(game.rounds ? "strike.question" : "strike.question.teams")}
            onYes={() => amend?.({ type: "strike", game: game.number, player, round }).then(onClose)}
          />
        ))}
      </div>
    </Sheet>
  );
}

export function writtenIn({ rounds = [], history, givers }: PastGameView): Written[] {
  const written: Written[] = [];
  for (const [place, { circles }] of rounds.entries()) {
    for (const { clues } of circles) {
      for (const { giver, clue } of clues) {
        if (giver && clue) written.push({ player: giver, round: place + 1, word: clue.word });
      }
    }
  }
  const given = new Map<string, number>();
  for (const [line, { clue }] of history.entries()) {
    const player = givers[line];
    if (!(player && clue)) continue;
    const round = (given.get(player) ?? 0) + 1;
    given.set(player, round);
    if (clue.word) written.push({ player, round, word: clue.word });
  }
  return written;
}

import { Grid } from "shared/grid/Grid";
import type { PastGameView, PresentedView, RoundView } from "shared/protocol";
import { type Frame, Theatre } from "shared/stage/Theatre";
import { t } from "shared/text";
import { clueWords } from "shared/text/wording";
import { revealed, revealWords } from "./reveal";

interface Line {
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

export function PartyReplay({ game, at, frame }: { game: PastGameView; at: number; frame: Frame }) {
  const lines = partyLines(game);
  const line = lines[at];
  if (!line?.clue.clue) return <Theatre {...frame} tone="bystander" title={frame.name} />;
  const board = { layout: game.layout, cards: line.round.cards };
  const { people } = game;
  const name = people[line.clue.giver ?? ""]?.name ?? "";
  return (
    <Theatre
      {...frame}
      tone="agent"
      title={clueWords(line.clue.clue, board)}
      detail={t("replay.place", { name, place: at + 1, count: lines.length })}
      caption={revealWords(board, line.clue, people)}
    >
      <Grid key={at} {...revealed(board, line.clue, people, "scores")} />
    </Theatre>
  );
}

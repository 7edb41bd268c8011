import { Grid } from "shared/grid/Grid";
import type { ReplayStep } from "shared/room/game";
import { Theatre } from "shared/stage/Theatre";
import { t } from "shared/text";
import { clueWords } from "shared/text/wording";
import type { Line } from "./lines";
import { partyLines } from "./lines";
import { revealed, revealWords } from "./reveal";

export function PartyReplay({ past, line, place, count, frame }: ReplayStep) {
  const { round, clue } = partyLines(past)[line] as Line;
  const board = { layout: past.layout, cards: round.cards };
  const { people } = past;
  return (
    <Theatre
      {...frame}
      tone="agent"
      title={clue.clue ? clueWords(clue.clue, board) : frame.name}
      detail={t("replay.place", { name: people[clue.giver ?? ""]?.name ?? "", place, count })}
      caption={revealWords(board, clue, people)}
    >
      <Grid key={line} {...revealed(board, clue, people, "scores")} />
    </Theatre>
  );
}

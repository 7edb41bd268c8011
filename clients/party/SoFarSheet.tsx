import type { CluesView, PartyView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useRecord } from "shared/room/useRecord";
import { t } from "shared/text";
import { Fault } from "shared/ui/controls";
import { type Closable, Sheet } from "shared/ui/Sheet";
import { listed, peopleOf } from "./facts";
import { Quote } from "./Quote";
import { Scoreboard } from "./Scoreboard";

const ROW_REM = 1.8;

interface Props extends Closable {
  party: PartyView;
  scores: Record<string, number>;
  /** Whether the TV has yet to show this reveal, which is then left out. */
  isTurning: boolean;
}

/** The standings, and the clues that have been revealed, the newest first. */
export function SoFarSheet({ party, scores, isTurning, onClose }: Props) {
  const { view } = useRoom();
  const { record, fault } = useRecord<CluesView>("/clues", view.step);
  const people = peopleOf(view);
  const turning = isTurning ? party.circles.map(({ giver }) => giver) : [];
  const clues = record?.clues.filter(
    ({ round, giver }) => !(round === party.round && turning.includes(giver)),
  );
  const rows = listed(party);
  return (
    <Sheet title={t("party.so_far")} onClose={onClose}>
      <Fault>{fault}</Fault>
      {Object.values(scores).some(Boolean) && (
        <div style={{ flex: "none", height: `${rows * ROW_REM}rem` }}>
          <Scoreboard {...{ party, scores, rows }} gained={false} class="ranks--sheet" />
        </div>
      )}
      {clues?.length === 0 && <p>{t("party.clues.none")}</p>}
      {clues?.map((clue, place) => (
        <div key={`${clue.round} ${clue.giver}`}>
          {clue.round !== clues[place - 1]?.round && <h3>{t("party.round.timed", { round: clue.round })}</h3>}
          <Quote {...clue} clue={clue} giver={people[clue.giver]} />
        </div>
      ))}
    </Sheet>
  );
}

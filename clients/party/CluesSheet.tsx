import type { CluesView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useRecord } from "shared/room/useRecord";
import { t } from "shared/text";
import { Fault } from "shared/ui/controls";
import { type Closable, Sheet } from "shared/ui/Sheet";
import { peopleOf } from "./facts";
import { Quote } from "./Quote";

/** Those that have been revealed, the newest first. One that is still turning over on the TV is left out. */
export function CluesSheet({ isTurning, onClose }: Closable & { isTurning: boolean }) {
  const { view } = useRoom();
  const { record, fault } = useRecord<CluesView>("/clues");
  const people = peopleOf(view);
  const turning = isTurning ? view.party?.circles.map(({ giver }) => giver) : [];
  const clues = record?.clues.filter(
    ({ round, giver }) => !(round === view.party?.round && turning?.includes(giver)),
  );
  return (
    <Sheet title={t("party.clues")} onClose={onClose}>
      <Fault>{fault}</Fault>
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

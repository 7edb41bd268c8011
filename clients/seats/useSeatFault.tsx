import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Team } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useChange, useCountdown } from "shared/room/hooks";
import { useRefusal } from "shared/room/Requests";
import { t } from "shared/text";
import { Fault } from "shared/ui/controls";

export interface SeatFault {
  report(fault: string): void;
  shown: ComponentChildren;
}

/** Why a seat did not open, for as long as that is still true of it. */
export function useSeatFault(team: Team): SeatFault {
  const seat = useRoom().view.seats[team];
  const [fault, report] = useState("");
  const lockedFor = useCountdown(seat?.locked_until) ?? 0;
  useRefusal(report);
  useChange(lockedFor > 0, (wasLocked) => wasLocked && report(""));
  useChange(`${seat?.player} ${seat?.has_pin}`, () => report(""));
  const shown = (
    <>
      <Fault>{fault}</Fault>
      {lockedFor > 0 && <p class="hint">{t("pin.locked", { seconds: lockedFor })}</p>}
    </>
  );
  return { report, shown };
}

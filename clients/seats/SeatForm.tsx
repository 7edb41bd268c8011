import { useState } from "preact/hooks";
import { useBack } from "shared/device/history";
import { useGame, useRoom } from "shared/room/context";
import { type Sitting, useDoors } from "shared/room/doors";
import { useChange } from "shared/room/hooks";
import { Trouble } from "shared/room/News";
import { OwnRequest, Requests } from "shared/room/Requests";
import { t } from "shared/text";
import { isCurtained, playerWith, seatName } from "shared/text/wording";
import { Button } from "shared/ui/controls";
import { Panel } from "shared/ui/Panel";
import { OnOwnPhone } from "./OnOwnPhone";
import { OnSharedDevice } from "./OnSharedDevice";
import { useSeatFault } from "./useSeatFault";

interface Props {
  sitting: Sitting;
  /** The seat has opened on a device that is not its holder's. */
  onLent: (token: string) => void;
}

/** Taking a seat or opening it. */
export function SeatForm({ sitting, onLent }: Props) {
  const { view, you, me, passed, notice } = useRoom();
  const { sit } = useDoors();
  const help = useGame().help(view);
  const team = view.mode.seats.includes(sitting.team) ? sitting.team : "red";
  const holder = playerWith(view.seats[team]?.player, view);
  const [meant] = useState(sitting.player ?? holder?.id);
  const overtaken = holder && !passed && holder.id !== meant && holder.id !== me?.id;
  const borrower = me && meant !== me.id ? playerWith(meant, view) : undefined;
  const fault = useSeatFault(team);
  const close = () => sit(undefined);
  useBack(close);
  // Whoever was coming back to a seat that has since been emptied can simply join.
  useChange(holder?.id, (before) => before === sitting.player && !holder && !me && close());

  if (you.asking) {
    return (
      <Panel title={seatName(team, view)} help={help}>
        <Trouble />
        <OwnRequest />
      </Panel>
    );
  }
  const form =
    passed || borrower || (you.role === "host" && isCurtained(team, view)) ? (
      <OnSharedDevice {...{ team, fault, onLent }} sitter={holder ?? borrower} undo={sitting.undo} />
    ) : (
      <OnOwnPhone {...{ team, holder, fault }} />
    );
  return (
    <Panel title={seatName(team, view)} help={help}>
      <Trouble />
      {notice && !me && <p class="request">{notice}</p>}
      <Requests />
      {overtaken ? <p class="request">{t("seat.overtaken", { name: holder.name })}</p> : form}
      <div class="row">
        <Button onClick={close}>{t("back")}</Button>
        {view.mode.seats
          .filter((each) => each !== team && !borrower && (!me || !view.seats[each]?.player))
          .map((each) => (
            <Button key={each} onClick={() => sit({ team: each })}>
              {t("seat.other")}
            </Button>
          ))}
      </div>
    </Panel>
  );
}

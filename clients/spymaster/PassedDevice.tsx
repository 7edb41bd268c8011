import { useEffect, useState } from "preact/hooks";
import { pages } from "shared/device/address";
import { call, roomPath } from "shared/net/api";
import type { Team } from "shared/protocol";
import { InRoom, useRoom, WATCHER } from "shared/room/context";
import { SeatForm } from "./SeatForm";
import { Spymaster } from "./Spymaster";
import { useLeaving } from "./useLeaving";

/** A seat on a device that everybody shares. Its token is never stored, so it ends with this page. */
export function PassedDevice({ code, first }: { code: string; first: Team }) {
  const [held, setHeld] = useState<{ seat: Team; token: string } | "handed back">();
  const leave = () => {
    setHeld("handed back");
    location.replace(pages.board(code));
  };
  if (held === "handed back") return null;
  if (!held) {
    return (
      <InRoom code={code} role={WATCHER}>
        <SeatForm first={first} passed onSeated={(seat, token) => setHeld({ seat, token })} />
      </InRoom>
    );
  }
  const handBack = () => {
    setHeld("handed back");
    const revoking = call(roomPath(code, "/commands"), {
      token: held.token,
      json: { type: "hand_back" },
      seconds: 2,
    });
    revoking.then(leave, leave);
  };
  return (
    <InRoom key={held.token} code={code} role={{ kind: "spymaster", ...held }} onSignedOut={leave}>
      <BehindCurtain seat={held.seat} onHandBack={handBack} />
    </InRoom>
  );
}

function BehindCurtain({ seat, onHandBack }: { seat: Team; onHandBack: () => void }) {
  const { view } = useRoom();
  const nothingSecret = !view.game || view.key_shown;
  useEffect(() => {
    if (nothingSecret) onHandBack();
  }, [nothingSecret]);
  useLeaving(onHandBack);
  return nothingSecret ? null : <Spymaster seat={seat} onHandBack={onHandBack} />;
}

import { useState } from "preact/hooks";
import { codeInAddress, query } from "shared/device/address";
import { keepAwake } from "shared/device/screen";
import { keepSeatToken, membership } from "shared/device/storage";
import { TEAMS, type Team } from "shared/protocol";
import { InRoom, WATCHER } from "shared/room/context";
import { showPage } from "shared/ui/page";
import { PassedDevice } from "./PassedDevice";
import { SeatForm } from "./SeatForm";
import { Spymaster } from "./Spymaster";

const code = codeInAddress();
const { seats = {}, passAndPlay } = membership(code);
const named = TEAMS.find((team) => team === query.get("seat"));
const firstSeat = named ?? TEAMS.find((team) => seats[team]) ?? "red";

function OwnPhone() {
  const [seat, setSeat] = useState(firstSeat);
  const [token, setToken] = useState(seats[firstSeat]);
  const [lost, setLost] = useState(false);
  const hold = (team: Team, held: string | undefined) => {
    keepSeatToken(code, team, held);
    history.replaceState(null, "", `?seat=${team}`);
    setSeat(team);
    setToken(held);
    setLost(!held);
  };
  return token ? (
    <InRoom
      key={token}
      code={code}
      role={{ kind: "spymaster", token, seat }}
      onSignedOut={() => hold(seat, undefined)}
    >
      <Spymaster seat={seat} />
    </InRoom>
  ) : (
    <InRoom code={code} role={WATCHER}>
      <SeatForm first={seat} lost={lost} onSeated={hold} />
    </InRoom>
  );
}

showPage(() =>
  passAndPlay && query.has("pass") ? <PassedDevice code={code} first={firstSeat} /> : <OwnPhone />,
);
keepAwake();

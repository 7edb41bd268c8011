import { useEffect, useMemo, useState } from "preact/hooks";
import { pages, readWish } from "shared/device/address";
import { useAddress } from "shared/device/history";
import { isTvSized, keepAwake } from "shared/device/screen";
import { useMembership } from "shared/device/storage";
import { adoptHolder, forgetToken, handBack } from "shared/net/identity";
import { TEAMS } from "shared/protocol";
import { InRoom, useRoom } from "shared/room/context";
import { DoorsContext, type Sitting, useDoors } from "shared/room/doors";
import { Show } from "shared/show/Show";
import { Board } from "./board/Board";
import { Join } from "./join/Join";
import { SeatForm } from "./spymaster/SeatForm";
import { Spymaster } from "./spymaster/Spymaster";

/** A device in a room. It shows its best token, and the server says who that is, whatever the address. */
export function Visit({ code }: { code: string }) {
  const stored = useMembership(code);
  const { host, player, passAndPlay } = stored;
  const seatToken = TEAMS.map((team) => stored.seats?.[team]).find(Boolean);
  const first = useMemo(() => {
    const wish = readWish();
    const tv = isTvSized();
    const known = Boolean(player || seatToken);
    const onBoard = wish.page === "board" && !wish.player;
    return {
      // A big screen that shows the board goes on doing so, even if another of its tabs has taken a seat.
      publicOnly: Boolean(passAndPlay || (tv && onBoard && (host || wish.watch))),
      joining: !(onBoard || passAndPlay || (host && tv)),
      sitting: wish.page === "spymaster" && !known ? { team: wish.seat } : undefined,
    };
  }, []);
  const [publicOnly, setPublicOnly] = useState(first.publicOnly);
  const [joining, setJoining] = useState(first.joining);
  const [sitting, setSitting] = useState<Sitting | undefined>(first.sitting);
  // The seat's token on a borrowed or passed device is never stored, so it ends with this page.
  const [curtain, setCurtain] = useState<string>();
  const [notice, setNotice] = useState<{ text: string }>();
  const own = publicOnly ? undefined : (seatToken ?? player?.token);
  const token = curtain ?? own ?? host ?? null;
  useEffect(keepAwake, []);

  const signedOut = (text: string) => {
    if (curtain) return setCurtain(undefined);
    forgetToken(code, token);
    setNotice({ text });
    setJoining(true);
  };
  const doors = {
    sit: setSitting,
    join: () => {
      setPublicOnly(false);
      setJoining(true);
    },
    watch: () => setJoining(false),
  };
  const closeCurtain = () => {
    if (curtain) handBack(code, curtain);
    setCurtain(undefined);
    setSitting(undefined);
  };
  return (
    <InRoom code={code} token={token} notice={notice} onSignedOut={signedOut}>
      <DoorsContext.Provider value={doors}>
        <Screen {...{ joining, sitting, closeCurtain }} lent={Boolean(curtain)} onLent={setCurtain} />
      </DoorsContext.Provider>
    </InRoom>
  );
}

interface Props {
  joining: boolean;
  sitting: Sitting | undefined;
  /** The seat is open on a device that is not its holder's. */
  lent: boolean;
  onLent: (token: string) => void;
  closeCurtain: () => void;
}

function Screen({ joining, sitting, lent, onLent, closeCurtain }: Props) {
  const { view, you, me, token, passed } = useRoom();
  const { code } = view;
  const { sit } = useDoors();
  const seat = you.role === "spymaster" ? you.seat : null;
  useEffect(() => {
    if (!seat) return;
    sit(undefined);
    if (!lent && token && me) adoptHolder(code, token, me.id);
  }, [seat, token]);

  const atSeat = seat ?? sitting?.team;
  let address = you.role === "host" ? pages.board(code) : pages.watch(code);
  if (joining) address = pages.join(code);
  if (me) address = pages.operative(code);
  if (atSeat) address = pages.spymaster(code, atSeat);
  useAddress(address, me || seat || passed ? closeCurtain : undefined);

  if (sitting && !seat) return <SeatForm key={sitting.team} sitting={sitting} onLent={onLent} />;
  if (joining && !me) return <Join />;
  return (
    <>
      {seat ? <Spymaster seat={seat} onHandBack={lent ? closeCurtain : undefined} /> : <Board />}
      <Show />
    </>
  );
}

import { Door } from "clients/join/Door";
import { GoneHome } from "clients/join/GoneHome";
import { Join } from "clients/join/Join";
import { later } from "clients/later";
import { SeatForm } from "clients/seats/SeatForm";
import { Spymaster } from "clients/spymaster/Spymaster";
import { useEffect, useMemo, useState } from "preact/hooks";
import { pages, readWish } from "shared/device/address";
import { useHash } from "shared/device/hash";
import { useAddress } from "shared/device/history";
import { settleName } from "shared/device/ownName";
import { isTvSized, keepAwake } from "shared/device/screen";
import { amendMembership, isPassed, membership, useMembership } from "shared/device/storage";
import { call, type Refusal, roomPath } from "shared/net/api";
import { adoptHolder, command, handBack } from "shared/net/identity";
import { chooseToken, forgetToken, refileToken, seatToken } from "shared/net/tokens";
import { InRoom, useRoom } from "shared/room/context";
import { DoorsContext, type Sitting, useDoors, useSitDown } from "shared/room/doors";
import { useNewest } from "shared/room/hooks";
import { t } from "shared/text";
import { Board } from "./Public";

const Show = later("Show");

/** A device in a room. It shows its best token, and the server says who that is, whatever the address. */
export function Visit({ code }: { code: string }) {
  const stored = useMembership(code);
  const first = useMemo(() => {
    const { host, player } = stored;
    const passed = isPassed(stored);
    const wish = readWish();
    const tv = isTvSized();
    const known = Boolean(player || seatToken(stored));
    const onBoard = wish.page === "board" && !wish.player;
    return {
      // A big screen that shows the board goes on doing so, even if another of its tabs has taken a seat.
      publicOnly: Boolean(passed || (tv && onBoard && (host || wish.watch))),
      joining: !(onBoard || passed || (host && tv)),
      sitting: wish.page === "spymaster" && !known ? { team: wish.seat } : undefined,
    };
  }, []);
  const [invite, spendInvite] = useHash();
  const [publicOnly, setPublicOnly] = useState(first.publicOnly);
  const [shutOut, setShutOut] = useState(false);
  const [joining, setJoining] = useState(first.joining);
  const [sitting, setSitting] = useState<Sitting | undefined>(first.sitting);
  const [curtain, setCurtain] = useState<string>();
  const [notice, setNotice] = useState<{ text: string }>();
  const token = chooseToken(stored, { curtain, publicOnly, shutOut });
  useEffect(keepAwake, []);
  // What is asked for at the door counts for more than the address.
  const { asked } = stored;
  useEffect(() => {
    if (!(asked?.watch || asked?.joinAs)) return;
    setJoining(Boolean(asked.joinAs));
    setSitting(undefined);
    setNotice(undefined);
  }, [asked?.watch, asked?.joinAs]);

  const signedOut = (why: string) => {
    if (curtain) return setCurtain(undefined);
    const text = asked && token === stored.watcher ? t("door.refused") : why;
    forgetToken(code, token);
    setNotice(asked?.takenBack ? undefined : { text });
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
  const inviteTried = (fault?: string) => {
    spendInvite();
    setNotice(fault ? { text: fault } : undefined);
  };
  const door = (
    <Door {...{ code, invite }} onTried={inviteTried} notice={notice?.text} onOwner={doors.watch} />
  );
  return (
    <InRoom
      {...{ code, token, notice, door }}
      watching={!(joining || sitting)}
      onSignedOut={signedOut}
      onShutOut={() => setShutOut(true)}
    >
      <DoorsContext.Provider value={doors}>
        <Screen
          {...{ joining, sitting, closeCurtain, invite, spendInvite }}
          lent={Boolean(curtain)}
          onLent={setCurtain}
        />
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
  invite: string;
  spendInvite: () => void;
}

function Screen({ joining, sitting, lent, onLent, closeCurtain, invite, spendInvite }: Props) {
  const { view, you, me, token, passed, current } = useRoom();
  const { code } = view;
  const { sit } = useDoors();
  const seat = you.role === "spymaster" ? you.seat : null;
  useEffect(() => {
    if (!seat) return;
    sit(undefined);
    if (!lent && token && me) adoptHolder(code, token, me.id);
  }, [seat, token]);
  useEffect(() => {
    if (me && current && !lent) settleName(me.code_name ? undefined : me.name);
  }, [me?.name, current, lent]);
  useArrival();
  useStillHost();
  useNewEvening();
  // Whoever is in needs no invitation, and must be told why if they are later shut out.
  useEffect(() => void (current && invite && spendInvite()), [current, invite]);

  const atSeat = seat ?? sitting?.team;
  let address = you.role === "host" ? pages.board(code) : pages.watch(code);
  if (joining) address = pages.join(code);
  if (me) address = pages.operative(code);
  if (atSeat) address = pages.spymaster(code, atSeat);
  useAddress(address, me || seat || passed || view.phase !== "lobby" ? closeCurtain : undefined);

  if (current && you.player && !me) return <GoneHome />;
  if (sitting && !seat) return <SeatForm key={sitting.team} sitting={sitting} onLent={onLent} />;
  if (joining && !me) return <Join />;
  return (
    <>
      {seat ? <Spymaster seat={seat} onHandBack={lent ? closeCurtain : undefined} /> : <Board />}
      {view.show && <Show show={view.show} />}
    </>
  );
}

/** Takes up whatever the table has granted this device: a role, or a seat that waits for its PIN. */
function useArrival(): void {
  const { view, you, token, current } = useRoom();
  const { code } = view;
  const { watch } = useDoors();
  const sitDown = useSitDown();
  const waiting = you.role === "operative" && you.seat && !view.seats[you.seat]?.has_pin && you.seat;
  useEffect(() => {
    if (!current) return;
    if (you.role === "host" && token === membership(code).watcher) watch();
    refileToken(code, token, you);
    if (!you.asking && membership(code).asked?.watch) amendMembership(code, { asked: undefined });
    if (waiting) sitDown(waiting);
  }, [you.role, you.asking, token, current, waiting]);
}

/** A host who plays shows a player's token, and so would not hear that another host has removed its own. */
function useStillHost(): void {
  const { view, me } = useRoom();
  const host = me && membership(view.code).host;
  const removal = useNewest(/^screen_removed/);
  useEffect(() => {
    if (!host) return;
    call(roomPath(view.code), { token: host }).catch(
      ({ code }: Refusal) => code === "bad_token" && forgetToken(view.code, host),
    );
  }, [host, removal]);
}

/** The first phone that is back leads, as the first to join did, and last time's result makes way for the lobby. */
function useNewEvening(): void {
  const { view, me, current, may, act } = useRoom();
  const returning = (view.evening?.number ?? 0) > 1;
  useEffect(() => {
    if (!(current && me && returning)) return;
    const lead = { type: "lead", player: me.id } as const;
    const { host } = membership(view.code);
    // Nobody takes a supervised room's lead, but a host's own phone needs no leave.
    if (host && !view.lead) command(view.code, host, lead).catch(() => {});
    else if (may("take_lead")) act(lead, () => {});
  }, [current, me?.id, returning]);
  const clears = current && view.phase === "over" && Boolean(view.evening) && may("run");
  useEffect(() => void (clears && act({ type: "next_game", keep_spymasters: true }, () => {})), [clears]);
}

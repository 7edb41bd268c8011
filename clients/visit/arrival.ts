import { useEffect } from "preact/hooks";
import { call, type Refusal, roomPath } from "shared/net/api";
import { command } from "shared/net/identity";
import { forgetToken, refileToken, tokens } from "shared/net/tokens";
import { useRoom } from "shared/room/context";
import { useDoors, useSitDown } from "shared/room/doors";
import { useNewest } from "shared/room/hooks";
/** Takes up whatever the table has granted this device: a role, or a seat that waits for its PIN. */
export function useArrival(): void {
  const { view, you, token, current } = useRoom();
  const { code } = view;
  const { watch } = useDoors();
  const sitDown = useSitDown();
  const waiting = you.role === "operative" && you.seat && !view.seats[you.seat]?.has_pin && you.seat;
  useEffect(() => {
    if (!current) return;
    if (you.role === "host" && token === tokens.read(code).watcher) watch();
    refileToken(code, token, you);
    if (!you.asking && tokens.read(code).asked?.watch) tokens.amend(code, { asked: undefined });
    if (waiting) sitDown(waiting);
  }, [you.role, you.asking, token, current, waiting]);
}

/** A host who plays shows a player's token, and so would not hear that another host has removed its own. */
export function useStillHost(): void {
  const { view, me } = useRoom();
  const host = me && tokens.read(view.code).host;
  const removal = useNewest(/^screen_removed/);
  useEffect(() => {
    if (!host) return;
    call(roomPath(view.code), { token: host }).catch(
      ({ code }: Refusal) => code === "bad_token" && forgetToken(view.code, host),
    );
  }, [host, removal]);
}

/** Does what a new evening awaits, if this screen may. The lead is taken only on arriving, so it can be given up. */
export function useNewEvening(): void {
  const { view, me, current, may, act } = useRoom();
  const { number, awaits = [] } = view.evening ?? {};
  useEffect(() => {
    if (!(current && me && awaits.includes("lead"))) return;
    const lead = { type: "lead", player: me.id } as const;
    const { host } = tokens.read(view.code);
    if (host) command(view.code, host, lead).catch(() => {});
    else if (may("take_lead")) act(lead, () => {});
  }, [current, me?.id, number]);
  const clears = current && awaits.includes("lobby") && may("run");
  useEffect(() => void (clears && act({ type: "next_game", keep_spymasters: true }, () => {})), [clears]);
}

import { vibrate } from "shared/device/screen";
import type { Sound } from "shared/device/sound";
import type { PartyView, View } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useChange, useCountdown } from "shared/room/hooks";
import { useRing } from "shared/room/useRing";
import type { Beat } from "./reveal";

const TICKING_SECONDS = 5;
const STEPS: { [phase in View["phase"]]?: Sound } = {
  write: "deal",
  pick: "clue",
  reveal: "breath",
  over: "drumroll",
};

/** The TV has the show's sounds. A phone only signals that it is asked for something. */
export function usePartySounds(party: PartyView, beat: Beat, asked: boolean) {
  const { view, me } = useRoom();
  const ring = useRing();
  const seconds = useCountdown(me || view.phase === "reveal" ? null : party.deadline);
  useChange(view.step, () => {
    ring(STEPS[view.phase]);
    if (asked) vibrate();
  });
  useChange(party.answered.length, (before) => ring(party.answered.length > before && "news"));
  useChange(seconds, () => ring(Boolean(seconds && seconds <= TICKING_SECONDS) && "tick"));
  useChange(beat, () => {
    if (beat === "meant") ring(Object.values(party.gains).some(Boolean) ? "agent" : "miss");
    if (beat === "assassin") ring("assassin");
  });
}

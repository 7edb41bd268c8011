import type { Sound } from "shared/device/sound";
import type { View } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useChange, useCountdown } from "shared/room/hooks";
import { useRing } from "shared/room/useRing";

const TICKING_SECONDS = 5;

/** A card that is about to turn, and the clock. */
export function useTeamSounds(): void {
  const { view, me, turning } = useRoom();
  const seconds = useCountdown(me ? null : view.clock?.deadline);
  const ring = useRing();
  useChange(turning, () => ring(turning !== null && "breath"));
  useChange(seconds, () => {
    if (seconds && seconds <= TICKING_SECONDS) ring("tick");
    // An enforced clock is heard through its announcement.
    if (seconds === 0 && !view.settings.timer?.enforced) ring("timeUp");
  });
}

export function soundOf(before: View, { game, step }: View): Sound | undefined {
  if (!(game && before.game)) return undefined;
  if (game.result && !before.game.result) {
    const { reason } = game.result;
    return reason === "assassin" ? reason : reason === "agents" ? "win" : "loss";
  }
  const move = step === before.step ? null : game.last_move;
  if (move?.kind === "guess") return move.hit ? "agent" : "miss";
  if (move?.kind === "clue") return "clue";
  return move?.kind === "timeout" ? "timeUp" : undefined;
}

import { useEffect } from "preact/hooks";
import { play, prepareSound, type Sound } from "shared/device/sound";
import type { View } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useChange, useCountdown } from "shared/room/hooks";

const TICKING_SECONDS = 5;

export function useSounds(isOn: () => boolean): void {
  const { view, me, turning } = useRoom();
  const seconds = useCountdown(me ? null : view.clock?.deadline);
  const ring = (sound: Sound | false | undefined) => sound && isOn() && play(sound);
  useEffect(prepareSound, []);
  useChange(turning, () => ring(turning !== null && "breath"));
  useChange(view, (before) => ring(soundOf(before, view)));
  useChange(seconds, () => {
    if (seconds && seconds <= TICKING_SECONDS) ring("tick");
    // An enforced clock is heard through its announcement.
    if (seconds === 0 && !view.settings.timer?.enforced) ring("timeUp");
  });
}

function soundOf(before: View, after: View): Sound | undefined {
  const was = before.game;
  const game = after.game;
  const move = after.step !== before.step && game?.last_move;
  if ((game && !was) || (after.party && !before.party)) return "deal";
  if (game?.result && !was?.result) {
    const { reason } = game.result;
    return reason === "assassin" ? reason : reason === "agents" ? "win" : "loss";
  }
  if (after.show?.kind === "podium" && before.show?.kind !== "podium") return "win";
  if (after.players.length > before.players.length) return "join";
  if (move && move.kind === "guess") return move.hit ? "agent" : "miss";
  if (move && move.kind === "clue") return "clue";
  if (move && move.kind === "timeout") return "timeUp";
  const newest = ({ announcements }: View) => announcements[announcements.length - 1]?.id;
  return newest(after) === newest(before) ? undefined : "news";
}

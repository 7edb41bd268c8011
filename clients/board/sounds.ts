import { useEffect } from "preact/hooks";
import { play, prepareSound, type Sound } from "shared/device/sound";
import type { View } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useChange, useCountdown } from "shared/room/hooks";

const TICKING_SECONDS = 5;

export function useSounds(on: boolean): void {
  const { view } = useRoom();
  const seconds = useCountdown(on ? view.clock?.deadline : null);
  useEffect(() => {
    if (on) prepareSound();
  }, [on]);
  useChange(view, (before) => {
    const sound = on && soundOf(before, view);
    if (sound) play(sound);
  });
  useChange(seconds, () => {
    if (seconds && seconds <= TICKING_SECONDS) play("tick");
    // An enforced clock is heard through its announcement.
    if (seconds === 0 && !view.settings.timer?.enforced) play("timeUp");
  });
}

function soundOf(before: View, after: View): Sound | undefined {
  const [was, game] = [before.game, after.game];
  const lastRead = before.announcements.slice(-1)[0]?.id ?? 0;
  const news = after.announcements.filter(({ id }) => id > lastRead);
  if (game && !was) return "deal";
  if (game?.result && !was?.result) return game.result.reason === "agents" ? "win" : "loss";
  if (news.length) return news.some(({ kind }) => kind === "time_up") ? "timeUp" : "news";
  if (!game || after.step === before.step) return undefined;
  if (game.last_move?.kind === "clue") return "clue";
  return game.last_move?.kind === "guess" ? (game.last_move.hit ? "agent" : "miss") : undefined;
}

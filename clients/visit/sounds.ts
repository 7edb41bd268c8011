import type { Sound } from "shared/device/sound";
import type { View } from "shared/protocol";
import { useGame, useRoom } from "shared/room/context";
import { useChange } from "shared/room/hooks";
import { useRing } from "shared/room/useRing";
import { isDealt, lastNews } from "shared/text/wording";
/** What the TV plays in any game, and in the lobby. */
export function useSounds(): void {
  const { view } = useRoom();
  const game = useGame();
  const ring = useRing();
  useChange(view, (before) => ring(game.soundOf?.(before, view) ?? soundOf(before, view)));
}

function soundOf(before: View, after: View): Sound | undefined {
  if (isDealt(after) && !isDealt(before)) return "deal";
  if (after.show?.kind === "podium" && before.show?.kind !== "podium") return "win";
  if (after.players.length > before.players.length) return "join";
  return lastNews(after)?.id === lastNews(before)?.id ? undefined : "news";
}

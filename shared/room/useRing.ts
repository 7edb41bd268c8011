import { useEffect } from "preact/hooks";
import type { Sound } from "shared/device/sound";
import { play, prepareSound } from "shared/device/sound";
import { recall } from "shared/device/storage";
import { useRoom } from "./context";
/** Plays a sound on a screen that is nobody's phone, unless it has been silenced. */
export function useRing(): (sound: Sound | false | undefined) => void {
  const { view, you, me } = useRoom();
  useEffect(prepareSound, []);
  return (sound) => {
    if (sound && !me && !view.muted && (you.role === "host" || !recall("muted"))) play(sound);
  };
}

import { useLayoutEffect, useReducer, useRef } from "preact/hooks";
import type { View } from "shared/protocol";

const TV_MS = 650;
// A little longer, so that no phone gives the card away before the TV has turned it.
const PHONE_MS = 800;

/** After a guess the screen holds its breath: it goes on showing the view before, with that card turning. */
export function useBreath(
  latest: View,
  card: number | null | undefined,
  tv: boolean,
): { view: View; turning: number | null } {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const previous = useRef(latest);
  const held = useRef<{ view: View; turning: number | null }>();
  if (latest.step !== previous.current.step) {
    const guessed = card !== undefined && latest.step === previous.current.step + 1;
    held.current = guessed ? { view: previous.current, turning: card } : undefined;
  }
  previous.current = latest;
  useLayoutEffect(() => {
    const breath = held.current;
    const breathe = () => {
      if (held.current === breath) held.current = undefined;
      redraw(null);
    };
    const waiting = breath && setTimeout(breathe, tv ? TV_MS : PHONE_MS);
    return () => clearTimeout(waiting);
  }, [latest.step]);
  return held.current ?? { view: latest, turning: null };
}

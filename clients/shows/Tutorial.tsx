import { useEffect } from "preact/hooks";
import { useGame } from "shared/room/context";
import { useCountdown } from "shared/room/hooks";
import type { Closable } from "shared/ui/Sheet";
import { SAMPLE_STEPS } from "./SampleTurn";

const STEP_SECONDS = 6;

/** A sample turn in the chosen mode. It goes by the server's time, so every screen shows the same step. */
export function Tutorial({ since, onEnd, onClose }: Closable & { since: number; onEnd: () => void }) {
  const { Tutorial: Step } = useGame();
  const left = useCountdown(since + STEP_SECONDS * SAMPLE_STEPS) ?? 0;
  const over = !(left && Step);
  useEffect(() => {
    if (over) onEnd();
  }, [over]);
  return over ? null : (
    <Step place={Math.max(0, SAMPLE_STEPS - Math.ceil(left / STEP_SECONDS))} onClose={onClose} />
  );
}

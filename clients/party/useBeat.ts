import { useEffect, useState } from "preact/hooks";
import { useRoom } from "shared/room/context";
import type { Beat } from "./reveal";

const AFTER_MS = { meant: 1500, assassin: 3100, scores: 3100 };
const ASSASSIN_MS = 2000;
// So that no phone gives anything away before the TV has shown it.
export const PHONES_LAG_MS = 150;

/** A page that opens in the middle of a reveal shows its end. */
export function useBeat(hasVictims: boolean): Beat {
  const { view, me } = useRoom();
  const { step, phase } = view;
  const [shown, setShown] = useState<{ step: number; beat: Beat }>({ step, beat: "scores" });
  useEffect(() => {
    if (phase !== "reveal" || shown.step === step) return;
    const at = (beat: keyof typeof AFTER_MS, more = 0) =>
      setTimeout(() => setShown({ step, beat }), AFTER_MS[beat] + more + (me ? PHONES_LAG_MS : 0));
    const waiting = [
      at("meant"),
      ...(hasVictims ? [at("assassin"), at("scores", ASSASSIN_MS)] : [at("scores")]),
    ];
    return () => waiting.forEach(clearTimeout);
  }, [step]);
  if (phase !== "reveal") return "scores";
  return shown.step === step ? shown.beat : "faces";
}

import { useEffect, useState } from "preact/hooks";
import type { PartyView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useRing } from "shared/room/useRing";
import { ranking } from "./facts";
import { PHONES_LAG_MS } from "./useBeat";

const PLACES = [3, 2, 1];
const APART_MS = 1800;
const SUSPENSE_MS = 900;
const NO_PLACE_YET = 4;

/** The best place that the ending has named so far. It goes by the server's time, so a reload shows no more. */
export function useCountUp(party: PartyView): number {
  const { view, me, now } = useRoom();
  const { step } = view;
  const ring = useRing();
  const [named, setNamed] = useState<{ step: number; place: number }>();
  const taken = ranking(party.scores).filter(({ score }) => score);
  const lag = (me ? PHONES_LAG_MS : 0) - 1000 * Math.max(0, now() - (party.ended ?? 0));
  const turns = PLACES.filter((place) => place === 1 || taken.some(({ rank }) => rank === place)).map(
    (place, before) => ({ place, inMs: (before + 1) * APART_MS + (place === 1 ? SUSPENSE_MS : 0) + lag }),
  );
  useEffect(() => {
    const name = (place: number) => {
      setNamed({ step, place });
      ring(place === 1 ? "win" : "agent");
    };
    const waiting = turns
      .filter(({ inMs }) => inMs > 0)
      .map(({ place, inMs }) => setTimeout(name, inMs, place));
    return () => waiting.forEach(clearTimeout);
  }, [step]);
  const due = turns.filter(({ inMs }) => inMs <= 0).map(({ place }) => place);
  return Math.min(named?.step === step ? named.place : NO_PLACE_YET, ...due);
}

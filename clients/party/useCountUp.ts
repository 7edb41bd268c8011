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

/** The best place that the ending has named so far. A page that opens on a result has them all. */
export function useCountUp(party: PartyView): number {
  const { view, me } = useRoom();
  const { step, phase } = view;
  const ring = useRing();
  const [shown, setShown] = useState({ step, place: 1 });
  useEffect(() => {
    if (phase !== "over" || shown.step === step) return;
    const taken = ranking(party.scores).filter(({ score }) => score);
    const waiting = PLACES.filter((place) => place === 1 || taken.some(({ rank }) => rank === place)).map(
      (place, before) => {
        const name = () => {
          setShown({ step, place });
          ring(place === 1 ? "win" : "agent");
        };
        return setTimeout(
          name,
          (before + 1) * APART_MS + (place === 1 ? SUSPENSE_MS : 0) + (me ? PHONES_LAG_MS : 0),
        );
      },
    );
    return () => waiting.forEach(clearTimeout);
  }, [step]);
  return shown.step === step ? shown.place : NO_PLACE_YET;
}

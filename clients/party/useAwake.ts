import { useEffect, useState } from "preact/hooks";
import type { PartyView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useCountdown } from "shared/room/hooks";

const LAST_SECONDS = 5;
const TOUCHES = ["pointerdown", "touchstart", "keydown", "input"];

/** Tells the server that somebody is at this phone. Only when it matters, since every screen hears of it. */
export function useAwake(party: PartyView, isOwing: boolean): void {
  const { view, me, act, now } = useRoom();
  const [touch, setTouch] = useState<{ step: number; second: number }>();
  useEffect(() => {
    const note = () => {
      const second = Math.floor(now());
      setTouch((last) =>
        last?.step === view.step && last.second === second ? last : { step: view.step, second },
      );
    };
    // Not while capturing: a redraw before the field has heard of a letter would take it back.
    for (const kind of TOUCHES) addEventListener(kind, note);
    return () => {
      for (const kind of TOUCHES) removeEventListener(kind, note);
    };
  }, [view.step]);
  const seconds = useCountdown(party.deadline);
  const hasMissed = Boolean(me && party.missed.includes(me.id));
  const isAboutToMiss = isOwing && seconds !== null && seconds <= LAST_SECONDS;
  const isDue = touch?.step === view.step && (hasMissed || isAboutToMiss);
  useEffect(() => void (isDue && act({ type: "wait_for_me" }, () => {})), [isDue, touch]);
}

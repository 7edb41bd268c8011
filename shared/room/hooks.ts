import { useEffect, useRef, useState } from "preact/hooks";
import { useRoom } from "./context";

/** Whole seconds until a moment on the server's clock, or null without one. */
export function useCountdown(deadline: number | null | undefined): number | null {
  const { now } = useRoom();
  const read = () => (deadline == null ? null : Math.max(0, Math.ceil(deadline - now() - 0.05)));
  const [, setShown] = useState(read);
  useEffect(() => {
    if (deadline == null) return;
    const ticking = setInterval(() => setShown(read()), 200);
    return () => clearInterval(ticking);
  }, [deadline]);
  return read();
}

/** The id of the newest announcement of these kinds, for loading again what they are about. */
export function useNewest(kinds: RegExp): number | undefined {
  const { announcements } = useRoom().view;
  return announcements.filter(({ kind }) => kinds.test(kind)).pop()?.id;
}

/** Reacts to each change of a value, but not to the one that a page finds when it opens. */
export function useChange<Value>(value: Value, react: (before: Value) => void): void {
  const last = useRef(value);
  useEffect(() => {
    const before = last.current;
    last.current = value;
    if (before !== value) react(before);
  }, [value]);
}

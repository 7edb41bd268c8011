import { useEffect } from "preact/hooks";

const EVENTS = ["visibilitychange", "pagehide"];

/** Reacts when the page is hidden or left. */
export function useLeaving(react: () => void): void {
  useEffect(() => {
    const listener = (event: Event) => (document.hidden || event.type === "pagehide") && react();
    for (const event of EVENTS) addEventListener(event, listener);
    return () => {
      for (const event of EVENTS) removeEventListener(event, listener);
    };
  }, []);
}

import { useLayoutEffect, useRef, useState } from "preact/hooks";

const SHOWN_MS = 6000;

let show: (message: string) => void = () => {};
let hiding = 0;

export function alert(message: string): void {
  show(message);
  clearTimeout(hiding);
  hiding = setTimeout(() => show(""), SHOWN_MS);
}

export function Alerts() {
  const [message, setMessage] = useState("");
  useLayoutEffect(() => {
    show = setMessage;
  }, []);
  return <div role="alert">{message && <p class="alert">{message}</p>}</div>;
}

/** Runs one task at a time, so that a double tap counts once, and reports a refusal. Says whether it worked. */
export function useAttempt(report = alert): (task: () => Promise<unknown>) => Promise<boolean> {
  const busy = useRef(false);
  return async (task) => {
    if (busy.current) return false;
    busy.current = true;
    try {
      await task();
      return true;
    } catch (error) {
      report((error as Error).message);
      return false;
    } finally {
      busy.current = false;
    }
  };
}

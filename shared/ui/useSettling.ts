import { useEffect, useState } from "preact/hooks";

export const SETTLING_MS = 400;

/** A class that keeps the second half of a double tap off controls that have just appeared under the finger. */
export function useSettling(moment: string): string {
  const [settled, setSettled] = useState<string>();
  useEffect(() => {
    const waiting = setTimeout(() => setSettled(moment), SETTLING_MS);
    return () => clearTimeout(waiting);
  }, [moment]);
  return settled === moment ? "" : "settling";
}

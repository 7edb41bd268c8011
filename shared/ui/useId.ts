import { useMemo } from "preact/hooks";

let last = 0;

/** Preact's own counts afresh in a part of the page that has been redrawn, and so repeats ids. */
export function useId(): string {
  return useMemo(() => `id-${++last}`, []);
}

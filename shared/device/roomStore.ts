import { useEffect, useReducer } from "preact/hooks";
import { recall, remember } from "./storage";
/** What this device keeps of each room for one job. A room's stores share one entry, so no field is in two. */
export function roomStore<Kept extends object>() {
  const listeners = new Set<() => void>();
  const read = (code: string) => (recall(`room.${code}`) ?? {}) as Partial<Kept>;

  function amend(code: string, change: Partial<Kept>): void {
    remember(`room.${code}`, { ...read(code), ...change });
    for (const listener of listeners) listener();
  }

  /** Read again whenever it changes here, and whenever the page wakes, since another tab may have changed it. */
  function useKept(code: string): Partial<Kept> {
    const [, bump] = useReducer((count: number) => count + 1, 0);
    useEffect(() => {
      const redraw = () => bump(null);
      listeners.add(redraw);
      document.addEventListener("visibilitychange", redraw);
      return () => {
        listeners.delete(redraw);
        document.removeEventListener("visibilitychange", redraw);
      };
    }, []);
    return read(code);
  }

  return { read, amend, useKept };
}

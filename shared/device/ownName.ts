import { useState } from "preact/hooks";
import { recall, remember } from "./storage";

const TYPED = "spyroom.typed";

/** For a field that asks for one's name. What is typed follows from form to form and through a reload, but
 * only in this tab, and not where it is known to be a pupil's `secret`. */
export function useOwnName(secret = false): [string, (name: string) => void] {
  const [typed, setTyped] = useState(() => inTab((tab) => tab.getItem(TYPED)));
  if (secret) settleName(undefined);
  const type = (text: string) => {
    setTyped(text);
    if (!secret) inTab((tab) => tab.setItem(TYPED, text));
  };
  return [typed ?? recall("name") ?? "", type];
}

/** Once the device is somebody's. A pupil's keeps no name, since the next pupil gets it. */
export function settleName(name: string | undefined): void {
  inTab((tab) => tab.removeItem(TYPED));
  remember("name", name);
}

/** Some browsers refuse storage altogether. */
function inTab<Result>(use: (tab: Storage) => Result): Result | null {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

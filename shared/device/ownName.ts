import { useState } from "preact/hooks";
import { recall, remember } from "./storage";

// In memory only, until the room has shown that it is no pupil's secret.
let typed: string | undefined;

/** For a field that asks for one's name. What is typed follows from one such form to the next. */
export function useOwnName(secret = false): [string, (name: string) => void] {
  const [name, setName] = useState(typed);
  if (secret) remember("name", undefined);
  const type = (text: string) => {
    typed = text;
    setName(text);
  };
  return [name ?? recall("name") ?? "", type];
}

/** Not after a reload. */
export function hasTypedName(): boolean {
  return Boolean(typed);
}

/** Once the device is somebody's. A pupil's keeps no name, since the next pupil gets it. */
export function settleName({ name, code_name }: { name: string; code_name?: boolean }): void {
  typed = undefined;
  remember("name", code_name ? undefined : name);
}

import type { Team } from "shared/protocol";

/** What this device is in one room. */
export interface Membership {
  host?: string;
  player?: { token: string; id: string };
  seats?: { [team in Team]?: string };
  playsForTable?: boolean;
  passAndPlay?: boolean;
  /** The names that have been typed on a shared device. */
  names?: string[];
}

export interface Stored {
  name: string;
  language: string;
  muted: boolean;
  lastRoom: string;
  /** A sentence for the next page to show. */
  notice: string;
  [room: `room.${string}`]: Membership;
}

// Some browsers refuse storage altogether. The page then still works until it is left.
const fallback = new Map<string, string>();

export function recall<Name extends keyof Stored>(name: Name): Stored[Name] | undefined {
  try {
    return JSON.parse(fallback.get(name) ?? localStorage.getItem(`spyroom.${name}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Says whether the value will outlast the page. */
export function remember<Name extends keyof Stored>(name: Name, value: Stored[Name] | undefined): boolean {
  const text = JSON.stringify(value ?? null);
  try {
    if (value === undefined) localStorage.removeItem(`spyroom.${name}`);
    else localStorage.setItem(`spyroom.${name}`, text);
    fallback.delete(name);
  } catch {
    fallback.set(name, text);
  }
  return !fallback.has(name);
}

export function membership(code: string): Membership {
  return recall(`room.${code}`) ?? {};
}

export function amendMembership(code: string, change: Membership): void {
  remember(`room.${code}`, { ...membership(code), ...change });
}

export function keepSeatToken(code: string, team: Team, token: string | undefined): void {
  amendMembership(code, { seats: { ...membership(code).seats, [team]: token } });
}

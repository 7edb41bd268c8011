import { useEffect, useReducer } from "preact/hooks";
import type { ClueView, PlayerView, Team } from "shared/protocol";

/** A spymaster's own view of one deal, and their draft of the clue with this number. */
export interface Desk {
  deal: string;
  hidden: boolean;
  clue: number;
  word: string;
  meant: number[];
  number: ClueView["number"] | null;
  /** The word that the other spymaster was last asked about. */
  asked: string | null;
}

/** What this device holds in one room. Who that makes it is for the server to say. */
export interface Membership {
  host?: string;
  player?: { token: string; id: string };
  seats?: { [team in Team]?: string };
  /** Of a screen that has been let in, or that is asking to be. */
  watcher?: string;
  /** What that token has asked for: to join as the name in its form, or to watch. */
  asked?: { joinAs?: boolean; watch?: boolean; takenBack?: boolean };
  /** The player's token that was last revoked, and the one with which a join is under way, by a checksum of its name. */
  former?: string;
  arriving?: { who: number; token: string };
  /** Its own player's. A borrowed or passed device remembers none. */
  pin?: string;
  /** The last announcement and team that its player has had time to read. */
  heard?: number;
  team?: PlayerView["team"];
  /** The evening whose podium has been closed here. */
  podiumSeen?: number;
  desk?: Desk;
  /** In a party game, what is being written or picked in the step with this number. */
  answer?: { step: number; player: string | undefined; word: string; cards: number[] };
  /** For the list of this device's rooms. */
  visited?: number;
  kept?: string | null;
  playsForTable?: boolean;
  /** It counts once this device is a host. */
  passAndPlay?: boolean;
  /** Who last played on a passed device. */
  names?: string[];
}

export interface Stored {
  name: string;
  language: string;
  muted: boolean;
  captions: boolean;
  lastRoom: string;
  /** The token of the server's owner. */
  owner: string;
  /** A sentence for the next page to show. */
  notice: string;
  [room: `room.${string}`]: Membership;
}

// Some browsers refuse storage altogether. The page then still works until it is left.
const fallback = new Map<string, string>();

const listeners = new Set<() => void>();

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

/** Whether the whole table plays on this one device. */
export function isPassed({ host, passAndPlay }: Membership): boolean {
  return Boolean(host && passAndPlay);
}

export function amendMembership(code: string, change: Membership): void {
  remember(`room.${code}`, { ...membership(code), ...change });
  for (const listener of listeners) listener();
}

export function knownRooms(): string[] {
  try {
    const codes = Object.keys(localStorage).map((key) => /^spyroom\.room\.(.+)/.exec(key)?.[1] ?? "");
    return codes.filter(Boolean).sort((a, b) => (membership(b).visited ?? 0) - (membership(a).visited ?? 0));
  } catch {
    return [];
  }
}

export function forgetRoom(code: string): void {
  remember(`room.${code}`, undefined);
  if (recall("lastRoom") === code) remember("lastRoom", undefined);
}

/** Read again whenever it changes here, and whenever the page wakes, since another tab may have changed it. */
export function useMembership(code: string): Membership {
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
  return membership(code);
}

import { roomStore } from "shared/device/roomStore";
import { sharing } from "shared/device/sharing";
import { recall, remember } from "shared/device/storage";
import { teamKnown } from "shared/device/teamKnown";
import type { Team } from "shared/protocol";
import { TEAMS, type You } from "shared/protocol";

/** What this device holds in a room. Who that makes it is for the server to say. */
export interface Tokens {
  host?: string;
  player?: { token: string; id: string };
  seats?: { [team in Team]?: string };
  /** Its own player's. A borrowed or passed device remembers none. */
  pin?: string;
  /** Of a screen that has been let in, or that is asking to be. */
  watcher?: string;
  /** What that token has asked for: to join as the name in its form, or to watch. */
  asked?: { joinAs?: boolean; watch?: boolean; takenBack?: boolean };
  /** The player's token that was last revoked. */
  former?: string;
  /** The one with which a join is under way, by a checksum of its name. */
  arriving?: { who: number; token: string };
}

export const tokens = roomStore<Tokens>();

/** Whether the whole table plays on this one device. */
export function isPassed(code: string): boolean {
  return Boolean(tokens.read(code).host && sharing.read(code).passAndPlay);
}

/** Its `own` token, or only the `board` whatever its device's other tabs do. A private room may want a player's for that. */
export type Showing = "own" | "board" | "board as player";

/** The best token that this screen may show. */
export function chooseToken(stored: Tokens, showing: Showing): string | null {
  const { host, player, watcher } = stored;
  const own = showing === "own" ? (seatToken(stored) ?? player?.token) : undefined;
  return own ?? host ?? watcher ?? (showing === "board as player" ? player?.token : undefined) ?? null;
}

export function seatToken({ seats }: Tokens): string | undefined {
  return TEAMS.map((team) => seats?.[team]).find(Boolean);
}

/** Only this very token, since another tab may have stored a newer one. */
export function forgetToken(code: string, token: string | null): void {
  const { host, player, seats, watcher } = tokens.read(code);
  if (TEAMS.some((team) => seats?.[team] === token)) tokens.amend(code, { seats: undefined });
  if (host === token) {
    tokens.amend(code, { host: undefined });
    sharing.amend(code, { passAndPlay: undefined });
  }
  if (watcher === token) tokens.amend(code, { watcher: undefined, asked: undefined });
  if (player?.token !== token) return;
  tokens.amend(code, { player: undefined, pin: undefined, former: player.token });
  teamKnown.amend(code, { team: undefined });
  if (!host && recall("lastRoom") === code) remember("lastRoom", undefined);
}

/** The table may make a watcher's token a host's or a player's. */
export function refileToken(code: string, token: string | null, { role, player }: You): void {
  if (!token || token !== tokens.read(code).watcher) return;
  const moved = { watcher: undefined, asked: undefined };
  if (role === "host") tokens.amend(code, { ...moved, host: token });
  else if (player) tokens.amend(code, { ...moved, player: { token, id: player }, former: undefined });
}

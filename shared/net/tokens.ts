import { amendMembership, type Membership, membership, recall, remember } from "shared/device/storage";
import { TEAMS, type You } from "shared/protocol";

export interface Circumstances {
  /** A seat's token on a borrowed or passed device, which is never stored. */
  curtain?: string;
  /** This screen shows the board, whatever its device's other tabs do. */
  publicOnly: boolean;
  /** The room has turned the code alone away. */
  shutOut: boolean;
}

/** The best token that this screen may show. */
export function chooseToken(stored: Membership, { curtain, publicOnly, shutOut }: Circumstances) {
  const { host, player, watcher } = stored;
  const own = publicOnly ? undefined : (seatToken(stored) ?? player?.token);
  return curtain ?? own ?? host ?? watcher ?? (shutOut ? player?.token : undefined) ?? null;
}

export function seatToken({ seats }: Membership): string | undefined {
  return TEAMS.map((team) => seats?.[team]).find(Boolean);
}

/** Only this very token, since another tab may have stored a newer one. */
export function forgetToken(code: string, token: string | null): void {
  const { host, player, seats, watcher } = membership(code);
  if (TEAMS.some((team) => seats?.[team] === token)) amendMembership(code, { seats: undefined });
  if (host === token) amendMembership(code, { host: undefined, passAndPlay: undefined });
  if (watcher === token) amendMembership(code, { watcher: undefined, asked: undefined });
  if (player?.token !== token) return;
  amendMembership(code, { player: undefined, pin: undefined, team: undefined, former: player.token });
  if (!host && recall("lastRoom") === code) remember("lastRoom", undefined);
}

/** The table may make a watcher's token a host's or a player's. */
export function refileToken(code: string, token: string | null, { role, player }: You): void {
  if (!token || token !== membership(code).watcher) return;
  const moved = { watcher: undefined, asked: undefined };
  if (role === "host") amendMembership(code, { ...moved, host: token });
  else if (player) amendMembership(code, { ...moved, player: { token, id: player }, former: undefined });
}

import { amendMembership, membership, remember } from "shared/device/storage";
import type { Admitted, NewPlayer, PlayerView, View } from "shared/protocol";
import { call, roomPath } from "./api";

/** The player that this device is, unless they have left or been removed. */
export function ownPlayer(view: View): (PlayerView & { token: string }) | undefined {
  const stored = membership(view.code).player;
  const player = view.players.find(({ id }) => id === stored?.id);
  return stored && player && { ...player, token: stored.token };
}

/** This device's player token, after joining if it has none. */
export async function enrol(view: View, newcomer: NewPlayer): Promise<string> {
  const known = ownPlayer(view);
  if (known) return known.token;
  const { token, player } = await call<Admitted>(roomPath(view.code, "/players"), { json: newcomer });
  amendMembership(view.code, { player: { token, id: player.id } });
  remember("name", player.name);
  return token;
}

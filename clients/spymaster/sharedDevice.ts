import { amendMembership, membership } from "shared/device/storage";
import type { Refusal } from "shared/net/api";
import { claimSeat, command } from "shared/net/identity";
import type { Team, View } from "shared/protocol";
import { isSeated, playerWith } from "shared/text/wording";

/** Who could sit down at a passed device: its guests, and those who played on it on an earlier day. */
export function knownNames(view: View): string[] {
  const waiting = view.players.filter((player) => player.guest && !isSeated(player, view));
  const present = view.players.map(({ name }) => name);
  const earlier = membership(view.code).names?.filter((name) => !present.includes(name)) ?? [];
  return [...waiting.map(({ name }) => name), ...earlier];
}

interface Sitter {
  id: string | undefined;
  name: string;
  pin: string;
  /** In place of the table's. */
  newPin: string | undefined;
}

/** Opens a seat on a borrowed or passed device, and gives its token. A new name becomes a guest. */
export async function sitOnSharedDevice(view: View, token: string | null, team: Team, sitter: Sitter) {
  const { id, name, pin, newPin } = sitter;
  const as = id ?? (await guestNamed(view, token, team, name));
  return (await claimSeat(view.code, team, token, { as, pin, new_pin: newPin, pass_and_play: true })).token;
}

async function guestNamed(view: View, token: string | null, team: Team, name: string) {
  const { code } = view;
  try {
    const { players } = await command(code, token, { type: "add_guest", name, team });
    const guest = players.find(({ id, guest }) => guest && !playerWith(id, view));
    const names = new Set([...(membership(code).names ?? []), guest?.name ?? name]);
    amendMembership(code, { names: [...names] });
    return guest?.id;
  } catch (error) {
    return (error as Refusal).player ?? Promise.reject(error);
  }
}

import { amendMembership, membership } from "shared/device/storage";
import { claimSeat, command } from "shared/net/identity";
import type { Team, View } from "shared/protocol";
import { isSeated } from "shared/text/wording";
import { sameName } from "../join/useNamesake";

/** Who could sit down at a passed device: its guests, and those who played on it on an earlier day. */
export function knownNames(view: View): string[] {
  const waiting = view.players.filter((player) => player.guest && !isSeated(player, view));
  const earlier = membership(view.code).names?.filter((name) => !playerNamed(name, view)) ?? [];
  return [...waiting.map(({ name }) => name), ...earlier];
}

interface Sitter {
  id: string | undefined;
  name: string;
  pin: string;
}

/** Opens a seat on a borrowed or passed device, and gives its token. A new name becomes a guest. */
export async function sitOnSharedDevice(
  view: View,
  token: string | null,
  team: Team,
  { id, name, pin }: Sitter,
) {
  const { code } = view;
  let known = id ?? playerNamed(name, view)?.id;
  if (!known) {
    known = playerNamed(name, await command(code, token, { type: "add_guest", name, team }))?.id;
    amendMembership(code, {
      names: [...(membership(code).names ?? []).filter((each) => !sameName(each, name)), name],
    });
  }
  return (
    await claimSeat(code, team, token, { pin, pass_and_play: true, ...(known ? { as: known } : { name }) })
  ).token;
}

function playerNamed(name: string, view: View) {
  return view.players.find((player) => sameName(player.name, name));
}

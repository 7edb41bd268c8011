import { pages } from "shared/device/address";
import { sharing } from "shared/device/sharing";
import { call, roomPath } from "shared/net/api";
import { command } from "shared/net/identity";
import { tokens } from "shared/net/tokens";
import type { OwnWords, RoomCreated, View } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { useAttempt } from "shared/ui/alerts";
import { Careful } from "shared/ui/Sheet";
import { cardsOf } from "./cards";
import { listsIn, loadLists, takeAlong } from "./useShelf";

/** Opens another room with these settings and words, and none of these people or photos. */
export async function openRoomLike(view: View, token: string | null, name?: string): Promise<void> {
  const { words, backs } = await call<OwnWords>(roomPath(view.code, "/words"), { token });
  if (words.length)
    takeAlong(listsIn(cardsOf({ words, backs }), "", (await loadLists(view.code, token)).lists));
  const { house_rules: _, mission: __, ...chosen } = view.settings;
  const { mix_with: banks, own } = view.deal;
  const alone = !chosen.banks.length && chosen.use_words && words.length >= own;
  // Named and put aside, so that the new room knows which banks to go back to.
  const switch_banks: Record<string, boolean> = {};
  for (const bank of alone ? banks : []) switch_banks[bank] = false;
  const settings = { ...chosen, words, backs, banks, switch_banks };
  const { code, token: host } = await call<RoomCreated>("/rooms", { json: { settings } });
  tokens.amend(code, { host });
  sharing.amend(code, { passAndPlay: sharing.read(view.code).passAndPlay });
  if (name) await command(code, host, { type: "keep_room", name });
  location.assign(pages.board(code));
}

export function RoomLikeThis() {
  const { view, token } = useRoom();
  const attempt = useAttempt();
  const open = () => attempt(() => openRoomLike(view, token));
  return <Careful label={t("shelf.room")} question={t("shelf.room.question")} onYes={open} />;
}

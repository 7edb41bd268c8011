import { useCallback } from "preact/hooks";
import { recall, remember } from "shared/device/storage";
import { call, roomPath } from "shared/net/api";
import type { SavedLists } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useNewest } from "shared/room/hooks";
import { useActWith, useMightiest } from "shared/room/usePower";
import { checksum } from "shared/text/checksum";
import { folded } from "shared/text/spelling";
import { useLoading } from "shared/ui/loading";
import { cardsOf } from "./cards";
import { sameWords, without } from "./draft";

export interface NamedList {
  name: string;
  /** Each with its back, as `cardOf` joins them. */
  words: string[];
}

declare module "shared/device/storage" {
  interface Stored {
    shelf: NamedList[];
  }
}

function onDevice(): NamedList[] {
  return recall("shelf") ?? [];
}

function same(one: NamedList, another: NamedList): boolean {
  return one.name === another.name && sameWords(one.words, another.words);
}

/** The device's copies follow whatever the room has corrected or deleted since they were made. */
export async function loadLists(code: string, token: string | null): Promise<SavedLists> {
  const sent = await call<SavedLists>(roomPath(code, "/lists"), { token });
  const room = {
    ...sent,
    lists: sent.lists.map((list) => ({ ...list, words: cardsOf(list) })),
    replaced: sent.replaced.map((list) => ({ ...list, words: cardsOf(list) })),
  };
  const isGone = ({ name, words }: NamedList) => room.gone.includes(checksum([name, ...words]));
  if (!onDevice().some(isGone)) return room;
  const followed: NamedList[] = [];
  for (const list of onDevice()) {
    const now = isGone(list) ? room.lists.find(({ name }) => folded(name) === folded(list.name)) : list;
    if (now) followed.push({ name: now.name, words: now.words });
  }
  remember("shelf", followed);
  return room;
}

/** The lists that these words were made from, which the room and the device are both to have. */
export function listsIn(words: string[], name: string, lists = onDevice()): NamedList[] {
  const used = new Set(words);
  return lists.filter((list) => list.name === name || list.words.every((word) => used.has(word)));
}

export function takeAlong(lists: NamedList[]): void {
  const own = onDevice();
  const missing = lists.filter((list) => !own.some((each) => sameWords(each.words, list.words)));
  const copies = missing.map(({ name, words }) => ({ name, words }));
  if (copies.length && !remember("shelf", [...copies, ...own])) remember("shelf", own);
}

/** The saved lists of this device and of this room, as one shelf. Browsers forget, and rooms do not. */
export function useShelf() {
  const { view, act } = useRoom();
  const mightiest = useMightiest();
  const send = useActWith("supervise") ?? act;
  const changed = useNewest(/^list_/);
  const load = useCallback(() => loadLists(view.code, mightiest), [mightiest, changed]);
  const loading = useLoading(load);
  const own = onDevice();
  const inRoom = loading.answer?.lists ?? [];
  const lists = [...own, ...inRoom.filter((list) => !own.some((each) => same(each, list)))];
  const has = (name: string) => lists.some((list) => folded(list.name) === folded(name));
  return {
    lists,
    loading,
    has,
    /** Otherwise deleting only puts it among the replaced ones. */
    mayRemove: (list: NamedList) => inRoom.find((each) => same(each, list))?.may_remove ?? true,
    forgetReplaced: (id: string) => send({ type: "delete_replaced", id }),
    /** The name of the list that these words are, or were before a few changes. */
    nameOf(words: string[]): string {
      const apart = (list: NamedList) =>
        without(list.words, words).length + without(words, list.words).length;
      const alike = lists.filter((list) => without(list.words, words).length * 2 < list.words.length);
      return alike.sort((a, b) => apart(a) - apart(b))[0]?.name ?? "";
    },
    /** Says whether the device could store it. */
    saveOnDevice(list: NamedList): boolean {
      const others = own.filter(({ name }) => folded(name) !== folded(list.name));
      if (remember("shelf", [list, ...others])) return true;
      remember("shelf", own);
      return false;
    },
    async forget(list: NamedList) {
      const shared = inRoom.some((each) => same(each, list));
      if (shared && !(await send({ type: "delete_list", name: list.name }))) return;
      remember(
        "shelf",
        onDevice().filter((each) => !same(each, list)),
      );
      loading.retry();
    },
  };
}

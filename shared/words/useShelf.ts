import { useCallback } from "preact/hooks";
import { recall, remember } from "shared/device/storage";
import { call, roomPath } from "shared/net/api";
import type { SavedList, SavedLists } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { folded } from "shared/text/spelling";
import { useLoading } from "shared/ui/loading";
import { sameWords, without } from "./draft";

declare module "shared/device/storage" {
  interface Stored {
    shelf: SavedList[];
  }
}

function onDevice(): SavedList[] {
  return recall("shelf") ?? [];
}

function same(one: SavedList, another: SavedList): boolean {
  return one.name === another.name && sameWords(one.words, another.words);
}

/** The device's lists that these words were made from, which the room is to have too. */
export function listsIn(words: string[], name: string): SavedList[] {
  const used = new Set(words);
  return onDevice().filter((list) => list.name === name || list.words.every((word) => used.has(word)));
}

/** The saved lists of this device and of this room, as one shelf. Browsers forget, and rooms do not. */
export function useShelf() {
  const { view, token, act } = useRoom();
  const load = useCallback(() => call<SavedLists>(roomPath(view.code, "/lists"), { token }), []);
  const loading = useLoading(load);
  const [own, inRoom] = [onDevice(), loading.answer?.lists ?? []];
  const lists = [...own, ...inRoom.filter((list) => !own.some((each) => same(each, list)))];
  const has = (name: string) => lists.some((list) => folded(list.name) === folded(name));
  return {
    lists,
    loading,
    has,
    /** The name of the list that these words are, or were before a few changes. */
    nameOf(words: string[]): string {
      const apart = (list: SavedList) =>
        without(list.words, words).length + without(words, list.words).length;
      const alike = lists.filter((list) => without(list.words, words).length * 2 < list.words.length);
      return alike.sort((a, b) => apart(a) - apart(b))[0]?.name ?? "";
    },
    /** Says whether the device could store it. */
    saveOnDevice(list: SavedList): boolean {
      const others = own.filter(({ name }) => folded(name) !== folded(list.name));
      if (remember("shelf", [list, ...others])) return true;
      remember("shelf", own);
      return false;
    },
    async forget(list: SavedList) {
      const shared = inRoom.some((each) => same(each, list));
      if (shared && !(await act({ type: "delete_list", name: list.name }))) return;
      remember(
        "shelf",
        onDevice().filter((each) => !same(each, list)),
      );
      loading.retry();
    },
  };
}

import { recall, remember } from "shared/device/storage";
import { MAX_OWN_WORDS_WORDS_ITEM } from "shared/generated/limits";
import { folded } from "shared/text/spelling";
import type { Choices } from "./reading";

/** A list in the making: what there was, what is being typed after it, and the corrections to both. */
export interface Draft {
  room: string;
  name: string;
  /** The room's list when this one was begun. */
  from?: string[];
  base: string[];
  typed: string;
  choices: Choices;
  /** An entry and what it became. Nothing means that it was removed. */
  edits: [string, string][];
}

declare module "shared/device/storage" {
  interface Stored {
    draft: Draft;
    otherDrafts: Draft[];
  }
}

export const LONGEST = MAX_OWN_WORDS_WORDS_ITEM;
const MOST_DRAFTS = 10;

export function fresh(room: string, from: string[], base = from, name = ""): Draft {
  return { room, name, from, base, typed: "", choices: {}, edits: [] };
}

/** One for each room, the newest first. */
function drafts(): Draft[] {
  const newest = recall("draft");
  return newest ? [newest, ...(recall("otherDrafts") ?? [])] : [];
}

export function draftOf(room: string): Draft | undefined {
  return drafts().find((draft) => draft.room === room);
}

export function keepDraft(room: string, draft: Draft | undefined): void {
  if (!(draft || draftOf(room))) return;
  const [newest, ...others] = [...(draft ? [draft] : []), ...drafts().filter((each) => each.room !== room)];
  remember("draft", newest);
  remember("otherDrafts", others.length ? others.slice(0, MOST_DRAFTS - 1) : undefined);
}

/** The draft's words with what other devices have added to the room's list and removed from it since. */
export function merged({ base, from }: Draft, inUse: string[]) {
  const before = from ?? inUse;
  const added = without(inUse, before);
  const words = sameWords(base, before) ? inUse : [...without(base, without(before, inUse)), ...added];
  return { words, added, changed: !sameWords(before, inUse) };
}

export function sameWords(one: string[], another: string[]): boolean {
  return one.join("\n") === another.join("\n");
}

export function without(words: string[], others: string[]): string[] {
  const unwanted = new Set(others);
  return words.filter((word) => !unwanted.has(word));
}

/** The entries after the corrections, each word once. */
export function corrected(entries: string[], edits: Draft["edits"]): string[] {
  const mended = new Map(edits);
  const words = entries.map((entry) => mended.get(entry) ?? entry).filter(Boolean);
  const locale = words.some((word) => /[İı]/.test(word)) ? "tr" : "en";
  const seen = new Set<string>();
  return words.filter((word) => seen.size < seen.add(folded(word, locale)).size);
}

/** The corrections with one more, which is to a word as it is shown. */
export function amended(edits: Draft["edits"], shown: string, to: string): Draft["edits"] {
  const all = edits.map(([entry, now]): [string, string] => [entry, now === shown ? to : now]);
  return all.some(([entry]) => entry === shown) ? all : [...all, [shown, to]];
}

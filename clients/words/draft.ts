import { recall, remember } from "shared/device/storage";
import { folded } from "shared/text/spelling";
import { joined, wordOf } from "./cards";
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
  /** An entry, what it became, and how often it had been typed by then. Nothing means that it was removed. */
  edits: [entry: string, now: string, typed?: number][];
  /** Whether the words that another device has added meanwhile are kept, once that has been said. */
  theirs?: boolean;
}

declare module "shared/device/storage" {
  interface Stored {
    draft: Draft;
    otherDrafts: Draft[];
  }
}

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

/** The entries after the corrections, each word once and with all of its meanings. */
export function corrected(entries: string[], draft: Draft): string[] {
  const mended = new Map(draft.edits.map(([entry, now]) => [entry, now]));
  const typedAgain = draft.edits.filter(([entry, , typed = 0]) => timesTyped(entry, draft) > typed);
  const again = new Set(typedAgain.map(([entry]) => entry));
  return eachOnce([
    ...entries.map((entry) => mended.get(entry) ?? entry),
    ...entries.filter((entry) => again.has(entry)),
  ]);
}

export function eachOnce(cards: string[]): string[] {
  const locale = cards.some((card) => /[İı]/.test(wordOf(card))) ? "tr" : "en";
  const first = new Map<string, string>();
  for (const card of cards.filter(Boolean)) {
    const key = folded(wordOf(card), locale);
    first.set(key, joined(first.get(key), card));
  }
  return [...first.values()];
}

/** The corrections with one more, which is to a card as it is shown. */
export function amended(draft: Draft, shown: string, to: string): Draft["edits"] {
  const own = draft.edits.find(([entry]) => entry === shown);
  const others = draft.edits
    .filter((edit) => edit !== own)
    .map(([entry, now, typed]): Draft["edits"][0] => [entry, now === shown ? to : now, typed]);
  return [...others, [shown, to, timesTyped(shown, draft)]];
}

export function typedWords(typed: string): string[] {
  return typed
    .split(/\s*[\n\t,，、،]\s*/)
    .map((word) => word.trim())
    .filter(Boolean);
}

function timesTyped(entry: string, { typed, choices: { split } }: Draft): number {
  return typedWords(split ? typed.split(split).join("\n") : typed).filter((word) => word === wordOf(entry))
    .length;
}

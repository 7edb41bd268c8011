import { recall, remember } from "shared/device/storage";
import { folded } from "shared/text/spelling";
import type { Choices } from "./reading";

/** A list in the making: what there was, what is being typed after it, and the corrections to both. */
export interface Draft {
  room: string;
  name: string;
  base: string[];
  typed: string;
  choices: Choices;
  /** An entry and what it became. Nothing means that it was removed. */
  edits: [string, string][];
}

declare module "shared/device/storage" {
  interface Stored {
    draft: Draft;
  }
}

export const LONGEST = 40;

export function fresh(room: string, base: string[], name = ""): Draft {
  return { room, name, base, typed: "", choices: {}, edits: [] };
}

export function draftOf(room: string): Draft | undefined {
  const draft = recall("draft");
  return draft?.room === room ? draft : undefined;
}

export function keepDraft(room: string, draft: Draft | undefined): void {
  if (draft || draftOf(room)) remember("draft", draft);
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

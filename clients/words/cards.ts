import { MAX_OWN_WORDS_BACKS_VALUE, MAX_OWN_WORDS_WORDS_ITEM } from "shared/generated/limits";
import type { OwnWords } from "shared/protocol";

export const LONGEST = MAX_OWN_WORDS_WORDS_ITEM;
export const LONGEST_BACK = MAX_OWN_WORDS_BACKS_VALUE;

/** On a device a card is one line, as in a downloaded list: its word, and after a tab its back. */
export function cardOf(word: string, back: string | undefined): string {
  return back ? `${word}\t${back}` : word;
}

export function wordOf(card: string): string {
  return card.split("\t")[0] ?? "";
}

export function backOf(card: string): string {
  return card.split("\t")[1] ?? "";
}

export function cardsOf(list: OwnWords | undefined): string[] {
  const backs = new Map(Object.entries(list?.backs ?? {}));
  return (list?.words ?? []).map((word) => cardOf(word, backs.get(word)));
}

export function listOf(cards: string[]): OwnWords {
  // A list of programmers' words may well have __proto__.
  const backs: Record<string, string> = Object.create(null);
  for (const card of cards.filter(backOf)) backs[wordOf(card)] = backOf(card);
  return { words: cards.map(wordOf), backs };
}

export function swapped(card: string): string {
  return backOf(card) ? cardOf(backOf(card), wordOf(card)) : card;
}

/** Two cards with the same word, as one that has the meanings of both as far as they fit. */
export function joined(first: string | undefined, second: string): string {
  if (first === undefined) return second;
  const meanings = new Set([first, second].map(backOf).join(", ").split(", ").filter(Boolean));
  const both = cardOf(wordOf(first), [...meanings].join(", "));
  return fits(both) ? both : first;
}

export function fits(card: string): boolean {
  return [...wordOf(card)].length <= LONGEST && [...backOf(card)].length <= LONGEST_BACK;
}

import type { AwardView, PastEveningView, StandingView } from "shared/protocol";
import { capitals, language, t } from "shared/text";

export function bestFirst(standings: StandingView[]): StandingView[] {
  // Chromium 68 does not keep the order of equals.
  const order = (a: StandingView, b: StandingView) => standings.indexOf(a) - standings.indexOf(b);
  return [...standings].sort((a, b) => b.wins - a.wins || b.finds - a.finds || order(a, b));
}

/** Those who have won or found anything, the best first. Equals stand together. */
export function bestGroups(standings: StandingView[]): StandingView[][] {
  const groups = new Map<string, StandingView[]>();
  for (const each of bestFirst(standings).filter(({ wins, finds }) => wins || finds)) {
    const result = `${each.wins} ${each.finds}`;
    groups.set(result, [...(groups.get(result) ?? []), each]);
  }
  return Array.from(groups.values());
}

/** Of a group of equals. */
export function resultOf([first]: StandingView[]): string {
  const { wins, finds } = first ?? {};
  const parts = [wins && t("wins", { count: wins }), finds && t("podium.finds", { count: finds })];
  return parts.filter(Boolean).join(" · ");
}

/** Where several have tied for the best clue, it was not one word. */
export function reasonFor({ kind, count, clue, players }: AwardView): string {
  return clue && players.length === 1
    ? t("award.best_clue.word", { count, word: capitals(clue, language) })
    : t(`award.${kind}.line`, { count });
}

export function dateOf(seconds: number): string {
  return new Date(1000 * seconds).toLocaleDateString(language, {
    day: "numeric",
    month: "long",
    year: "numeric",
  });
}

export function eveningName({ number, began }: Pick<PastEveningView, "number" | "began">): string {
  return [t("evening.number", { number }), began && dateOf(began)].filter(Boolean).join(" · ");
}

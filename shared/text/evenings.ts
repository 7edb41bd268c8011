import type { AwardView, PastEveningView } from "shared/protocol";
import { capitals, language, t } from "shared/text";
/** Where several have tied for the best clue, it was not one word. */
export function reasonFor({ kind, count, clue, players }: AwardView): string {
  return clue && players.length === 1
    ? t("award.best_clue.word", { count, word: capitals(clue, language) })
    : t(`award.${kind}.line`, { count });
}

function dateOf(seconds: number): string {
  return new Date(1000 * seconds).toLocaleDateString(language, {
    day: "numeric",
    month: "long",
    year: "numeric",
  });
}

export function eveningName({ number, began }: Pick<PastEveningView, "number" | "began">): string {
  return [t("evening.number", { number }), began && dateOf(began)].filter(Boolean).join(" · ");
}

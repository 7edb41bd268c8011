import type { CircleView, SumView } from "shared/protocol";
import { t } from "shared/text";

const USUAL_POINT = 100;

/** Such as "2 cards + both = 300". */
export function sumWords(
  { cards, bonuses, each, bravos }: SumView,
  circle: CircleView,
  gain: number,
): string {
  const size = circle.clue?.number ?? 0;
  let bonus = t(size === 2 ? "party.sum.both" : "party.sum.all");
  if (cards > size) bonus = t("party.sum.bonuses", { count: bonuses });
  const points = [cards && t("party.sum.cards", { count: cards }), bonuses && bonus].filter(Boolean);
  const worth = t(Number.isInteger(each) ? "party.sum.each" : "party.sum.about", {
    points: Math.round(each),
  });
  const rate = points.length && each !== USUAL_POINT ? ` (${worth})` : "";
  const parts = [points.join(" + ") + rate, bravos && t("party.bravos", { count: bravos })].filter(Boolean);
  return `${parts.join(" + ") || t("party.sum.nothing")} = ${gain}`;
}

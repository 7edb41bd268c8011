import type { CircleView, SumView } from "shared/protocol";
import { language, t } from "shared/text";

const USUAL_POINT = 100;

/** Such as "2 cards + both = 300". */
export function sumWords(
  { cards, bonuses, each, bravos }: SumView,
  circle: CircleView,
  gain: number,
): string {
  const bonus = t(circle.clue?.number === 2 ? "party.sum.both" : "party.sum.all");
  const points = [
    cards && t("party.sum.cards", { count: cards }),
    bonuses && (cards > (circle.clue?.number ?? 0) ? `${bonuses} × ${bonus}` : bonus),
  ].filter(Boolean);
  const worth = t("party.sum.each", {
    points: each.toLocaleString(`${language}-u-nu-latn`, { useGrouping: false }),
  });
  const rate = points.length && each !== USUAL_POINT ? ` (${worth})` : "";
  const parts = [points.join(" + ") + rate, bravos && t("party.bravos", { count: bravos })].filter(Boolean);
  return `${parts.join(" + ") || t("party.sum.nothing")} = ${gain}`;
}

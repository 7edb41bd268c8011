import type { CardView, View } from "shared/protocol";
import { t } from "shared/text";
import { boardLine, houseRule } from "shared/text/wording";
/** The rules in force, for a game's help. Its `own` come after the board's, and before the table's. */
export function rulesInForce(view: View, cards: CardView[] | undefined, own: (string | false)[] = []) {
  const { settings } = view;
  const { house_rules, phrases, note, supervised } = settings;
  const pictures = cards ? cards.some((card) => card.picture) : view.deal.cards !== "words";
  const backs = view.own_backs > 0 && settings.use_words;
  const rules = [
    boardLine(view),
    pictures && t("help.table.pictures"),
    backs && t("help.table.backs"),
    backs && settings.peek && t("card.hold"),
    ...own,
    t(phrases ? "help.table.phrases" : "help.table.one_word"),
    ...house_rules.map((name) => `${houseRule(name, settings)}. ${t(`rule.${name}.line`)}`),
    supervised && t("supervised.line"),
    note,
  ];
  return {
    rules: rules.filter((rule): rule is string => Boolean(rule)),
    unusual: Boolean(house_rules.length || backs || phrases || note || supervised),
  };
}

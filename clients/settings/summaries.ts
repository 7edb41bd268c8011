import type { BankInfo, View } from "shared/protocol";
import { t } from "shared/text";
import { houseRule, minutesAndSeconds } from "shared/text/wording";

export function cardsInPlay(view: View, banks: BankInfo[]): string[] {
  const { settings, own_words, deal } = view;
  const photos = view.photos - (view.aside ?? 0);
  return said([
    ...settings.banks.map((id) => banks.find((bank) => bank.id === id)?.name ?? id),
    deal.own && settings.use_words && own_words && t("words.own.count", { count: own_words }),
    deal.own && settings.use_photos && photos && t("photos.count", { count: photos }),
  ]);
}

export function clockInPlay({ settings: { timer } }: View): string[] {
  return said([
    timer && t(timer.enforced ? "rules.clock" : "rules.advisory", { time: minutesAndSeconds(timer.seconds) }),
    timer?.guess_seconds && t("rules.guess_clock", { time: minutesAndSeconds(timer.guess_seconds) }),
  ]);
}

/** Whatever differs from the rulebook. */
export function rulesInPlay({ settings, mode }: View): string[] {
  return said([
    ...settings.house_rules.map((name) => houseRule(name, settings)),
    settings.vote && mode.seats.length && t("vote"),
    !settings.pins && mode.seats.length && t("pins.none"),
    settings.phrases && t("rule.phrases"),
    settings.note,
  ]);
}

function said(texts: unknown[]): string[] {
  return texts.filter(Boolean) as string[];
}

import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { houseRule, minutesAndSeconds } from "shared/text/wording";
import { Fit } from "shared/ui/Fit";
import { useBanks } from "shared/words/useBanks";

/** The words in play, and whatever differs from the rulebook. */
export function HouseRules() {
  const { settings, own_words } = useRoom().view;
  const banks = useBanks();
  const { timer } = settings;
  const words = settings.banks.map((id) => banks.find((bank) => bank.id === id)?.name ?? id);
  if (own_words) words.push(t("words.own.count", { count: own_words }));
  const rules = [
    t("rules.words", { words: words.join(", ") }),
    ...settings.house_rules.map((name) => houseRule(name, settings)),
    settings.phrases && t("rule.phrases"),
    timer && t(timer.enforced ? "rules.clock" : "rules.advisory", { time: minutesAndSeconds(timer.seconds) }),
    timer?.guess_seconds && t("rules.guess_clock", { time: minutesAndSeconds(timer.guess_seconds) }),
    settings.supervised && t("supervised"),
    settings.note,
  ].filter(Boolean);
  return (
    <Fit class="house-rules" of={rules.join()}>
      <ul aria-label={t("settings.rules")}>
        {rules.map((rule) => (
          <li key={rule} dir="auto">
            {rule}
          </li>
        ))}
      </ul>
    </Fit>
  );
}

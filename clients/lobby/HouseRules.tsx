import { cardsInPlay, clockInPlay, rulesInPlay } from "clients/settings/summaries";
import { useBanks } from "clients/words/useBanks";
import { useRoom } from "shared/room/context";
import { comma, t } from "shared/text";
import { Fit } from "shared/ui/Fit";

/** The cards in play, and whatever differs from the rulebook. */
export function HouseRules() {
  const { view } = useRoom();
  const banks = useBanks();
  const rules = [
    t("rules.words", { words: cardsInPlay(view, banks).join(comma()) }),
    ...(view.settings.board === view.mode.boards[0] ? [] : [view.settings.board.replace("x", " × ")]),
    ...(view.mode.seats.length ? clockInPlay(view) : []),
    ...rulesInPlay(view),
    ...(view.settings.supervised ? [t("supervised")] : []),
  ];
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

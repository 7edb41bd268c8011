import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { Button, Group } from "shared/ui/controls";
import { Opener } from "shared/ui/Sheet";
import { OwnWordsSheet } from "./OwnWordsSheet";
import { useBanks } from "./useBanks";

/** The settings' part on which words are dealt. */
export function Words() {
  const { view, act } = useRoom();
  const { own_words, settings } = view;
  const banks = useBanks();
  const toggle = (id: string) =>
    act({ type: "configure", settings: { switch_banks: { [id]: !settings.banks.includes(id) } } });
  return (
    <>
      <Group label={t("words")} hint={t("words.line")}>
        {banks.map(({ id, name, language }) => (
          <Button
            key={id}
            lang={language}
            aria-pressed={settings.banks.includes(id)}
            onClick={() => toggle(id)}
          >
            {name}
          </Button>
        ))}
      </Group>
      <Opener label={own_words ? t("words.own.edit", { count: own_words }) : t("words.own")}>
        {(close) => <OwnWordsSheet onClose={close} />}
      </Opener>
    </>
  );
}

import { chooseLanguage, LANGUAGES, language, t } from "shared/text";
import { Button, Group } from "./controls";
import { Opener, Sheet } from "./Sheet";

export function Languages() {
  return (
    <Group label={t("language")}>
      {Object.keys(LANGUAGES).map((code) => (
        <Button key={code} lang={code} aria-pressed={code === language} onClick={() => chooseLanguage(code)}>
          {LANGUAGES[code]}
        </Button>
      ))}
    </Group>
  );
}

export function LanguageButton() {
  return (
    <Opener look="quiet" label={t("language")}>
      {(close) => (
        <Sheet title={t("language")} onClose={close}>
          <Languages />
        </Sheet>
      )}
    </Opener>
  );
}

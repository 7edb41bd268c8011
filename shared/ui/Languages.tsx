import { chooseLanguage, LANGUAGES, language, t } from "shared/text";
import { Button, Group } from "./controls";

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

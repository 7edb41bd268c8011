import { useState } from "preact/hooks";
import { pages, tidyCode } from "shared/device/address";
import { call, type Refusal, roomPath } from "shared/net/api";
import { t } from "shared/text";
import { useAttempt } from "shared/ui/alerts";
import { Button, Fault, Field } from "shared/ui/controls";
import { type Closable, Sheet } from "shared/ui/Sheet";

const LETTERS = "BCDFGHJKLMNPQRSTVWXZ".split("");
const LONGEST = 12;

/** The letters are buttons too, for a remote. */
export function CodeSheet({ onClose }: Closable) {
  const [code, setCode] = useState("");
  const [fault, setFault] = useState("");
  const attempt = useAttempt(setFault);
  const type = (text: string) => {
    setCode(text.slice(0, LONGEST + 2));
    setFault("");
  };
  const submit = (event: Event) => {
    event.preventDefault();
    attempt(async () => {
      const tidy = tidyCode(code).replace(/[^A-Z]/g, "-") || "-";
      await call(roomPath(tidy)).catch(
        (refusal: Refusal) => refusal.code === "private" || Promise.reject(refusal),
      );
      location.assign(pages.join(tidy));
    });
  };
  return (
    <Sheet title={t("home.code")} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <Field
          class="code"
          focused
          label={t("code")}
          autocapitalize="characters"
          value={code}
          onText={type}
        />
        <div class="letters">
          {LETTERS.map((letter) => (
            <Button key={letter} onClick={() => type(code + letter)}>
              {letter}
            </Button>
          ))}
          <Button aria-label={t("code.delete")} onClick={() => type(code.slice(0, -1))}>
            ←
          </Button>
        </div>
        <Fault>{fault}</Fault>
        <Button look="primary" type="submit">
          {t("code.enter")}
        </Button>
      </form>
    </Sheet>
  );
}

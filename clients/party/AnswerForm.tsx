import { useRef } from "preact/hooks";
import { useAboveKeyboard } from "shared/device/keyboard";
import { MAX_WRITE_WORD } from "shared/generated/limits";
import { useVerdict } from "shared/room/useVerdict";
import { t } from "shared/text";
import { AS_TYPED, Button } from "shared/ui/controls";
import type { Answer } from "./useAnswer";

export function WriteForm({ answer }: { answer: Answer }) {
  const { word, cards, answered, isIn, isLate, whole, amend, send } = answer;
  const form = useRef<HTMLFormElement>(null);
  useAboveKeyboard(form);
  const verdict = useVerdict(word.trim());
  const illegal = verdict?.verdict === "illegal";
  const submit = (event: Event) => {
    event.preventDefault();
    // The keyboard would hide the next step.
    form.current?.querySelector("input")?.blur();
    if (!isIn) send();
  };
  let line = t(cards.length ? "party.write.word" : "party.write.cards");
  let tone = "none";
  if (isLate && whole) [line, tone] = [t("party.send_now"), "doubtful"];
  if (answered && whole) [line, tone] = [t("party.replace"), "doubtful"];
  if (isIn) [line, tone] = [t("party.in.line"), "legal"];
  if (illegal) [line, tone] = [verdict.reason, "illegal"];
  return (
    <form class="clue-form" ref={form} onSubmit={submit}>
      <p id="verdict" role="status" class={`verdict verdict--${tone}`}>
        {line}
      </p>
      <div class="clue-form__word">
        <input
          aria-label={t("clue.field")}
          aria-describedby="verdict"
          placeholder={t("clue.field")}
          dir="auto"
          maxLength={MAX_WRITE_WORD}
          {...AS_TYPED}
          autocapitalize="off"
          value={word}
          onInput={(event) => amend({ word: event.currentTarget.value })}
        />
        <Button look="primary" type="submit" disabled={!whole || illegal} aria-disabled={isIn}>
          {isIn ? t("party.in") : `${t("clue.give")} ${cards.length || ""}`}
        </Button>
      </div>
    </form>
  );
}

export function PickForm({ answer: { cards, most, isIn, whole, send } }: { answer: Answer }) {
  return (
    <div class="party__pick">
      <p role="status" class={`verdict verdict--${isIn ? "legal" : "none"}`}>
        {t(isIn ? "party.in.line" : "party.pick.line")}
      </p>
      <Button look="primary" aria-disabled={isIn || !whole} onClick={() => whole && !isIn && send()}>
        {isIn ? t("party.in") : t("party.lock", { chosen: cards.length, most })}
      </Button>
    </div>
  );
}

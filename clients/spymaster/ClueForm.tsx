import { useRef } from "preact/hooks";
import { useAboveKeyboard } from "shared/device/keyboard";
import { MAX_GIVE_CLUE_NUMBER, MAX_GIVE_CLUE_WORD } from "shared/generated/limits";
import type { ClueView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useVerdict } from "shared/room/useVerdict";
import { t } from "shared/text";
import { numberSign } from "shared/text/wording";
import { alert } from "shared/ui/alerts";
import { AS_TYPED, Button } from "shared/ui/controls";
import { Icon } from "shared/ui/Icon";
import type { Draft } from "./useDeskState";

const NUMBERS: ClueView["number"][] = [...Array(MAX_GIVE_CLUE_NUMBER + 1).keys(), "unlimited"];

interface Props {
  /** Null while the clue is only being thought of. */
  highest: number | null;
  mayAsk: boolean;
  draft: Draft;
  onDraft: (change: Partial<Draft>) => void;
}

export function ClueForm({ highest, mayAsk, draft: { word, meant, number, asked }, onDraft }: Props) {
  const { view, act } = useRoom();
  const form = useRef<HTMLFormElement>(null);
  const typed = word.trim();
  const verdict = useVerdict(typed);
  const ruling = view.announcements.filter(({ kind }) => kind.startsWith("clue_")).pop();
  const turnedDown = typed === asked && ruling?.kind === "clue_refused";
  const doubted = Boolean(verdict && verdict.verdict !== "legal" && !verdict.visible);

  useAboveKeyboard(form);

  const give = (ask: boolean) => {
    if (number === null) return alert(t("clue.pick_number"));
    if (ask && typed) onDraft({ asked: typed });
    return act({ type: "clue", word: typed || null, number, ask, meant });
  };
  const submit = (event: Event) => {
    event.preventDefault();
    if (highest !== null) give(doubted);
  };
  const field = t(highest === null ? "clue.next" : "clue.field");
  const aloud = view.key ? "clue.aloud" : "clue.aloud.hidden";
  let label = t(doubted ? (mayAsk ? "clue.ask" : "clue.anyway") : "clue.give");
  if (!typed && number !== null) label = t("clue.said");

  return (
    <form class="clue-form" ref={form} onSubmit={submit}>
      {view.settings.note && highest !== null && (
        <p class="clue-form__note" dir="auto">
          {t("clue.note", { note: view.settings.note })}
        </p>
      )}
      <div class="clue-form__word">
        <input
          aria-label={field}
          aria-describedby="verdict"
          placeholder={field}
          dir="auto"
          maxLength={MAX_GIVE_CLUE_WORD}
          {...AS_TYPED}
          autocapitalize="off"
          value={word}
          onInput={(event) => onDraft({ word: event.currentTarget.value })}
        />
        {highest !== null && (
          <Button
            look="primary"
            type="submit"
            disabled={(!typed && number === null) || verdict?.visible || turnedDown}
          >
            {!typed && <Icon name="speak" />} {label}
          </Button>
        )}
      </div>
      <p
        id="verdict"
        role="status"
        class={`verdict verdict--${turnedDown ? "illegal" : (verdict?.verdict ?? "none")}`}
      >
        {turnedDown && t("clue.turned_down")}
        {typed
          ? !turnedDown && verdict?.reason
          : t(meant.length ? "clue.marked" : highest === null ? "clue.ahead" : aloud)}
      </p>
      {highest !== null && (
        <fieldset aria-label={t("clue.number")}>
          <div class="numbers">
            {NUMBERS.map((each) => (
              <Button
                key={each}
                aria-label={each === "unlimited" ? t("clue.unlimited") : undefined}
                aria-pressed={each === number}
                disabled={each !== "unlimited" && each > highest}
                onClick={() => onDraft({ number: each })}
              >
                {numberSign(each)}
              </Button>
            ))}
            {mayAsk && !turnedDown && verdict?.verdict === "legal" && (
              <Button look="quiet" onClick={() => give(true)}>
                {t("clue.ask.short")}
              </Button>
            )}
          </div>
        </fieldset>
      )}
    </form>
  );
}

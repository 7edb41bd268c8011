import { useEffect, useRef, useState } from "preact/hooks";
import { call, roomPath } from "shared/net/api";
import { type ClueVerdict, type ClueView, type GameView, isAgent, type Team } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { language, t } from "shared/text";
import { numberSign } from "shared/text/wording";
import { alert } from "shared/ui/alerts";
import { Button } from "shared/ui/controls";
import { Fit } from "shared/ui/Fit";

const NUMBERS: ClueView["number"][] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, "unlimited"];
const TYPING_PAUSE_MS = 150;

interface Props {
  game: GameView;
  seat: Team;
  word: string;
  onWord: (word: string) => void;
}

export function ClueForm({ game, seat, word, onWord }: Props) {
  const { view, act } = useRoom();
  const form = useRef<HTMLFormElement>(null);
  const [number, setNumber] = useState<ClueView["number"] | null>(null);
  const note = view.settings.note && t("clue.note", { note: view.settings.note });
  const typed = word.trim();
  const verdict = useVerdict(typed);
  const ask = Boolean(verdict && verdict.verdict !== "legal" && !verdict.visible);
  const agentsLeft = (view.key ?? []).filter(
    (identity, place) => !game.cards[place]?.covered && isAgent(identity, seat),
  ).length;

  // The keyboard takes the lower half of a phone, and the form must stay above it.
  useEffect(() => {
    const follow = () => form.current?.contains(document.activeElement) && form.current.scrollIntoView(false);
    const viewport = window.visualViewport ?? window;
    viewport.addEventListener("resize", follow);
    return () => viewport.removeEventListener("resize", follow);
  }, []);

  const submit = (event: Event) => {
    event.preventDefault();
    if (number === null) alert(t("clue.pick_number"));
    else act({ type: "clue", word: typed || null, number, ask });
  };
  const pick = (picked: ClueView["number"]) =>
    typed ? setNumber(picked) : act({ type: "clue", word: null, number: picked });

  return (
    <form class="clue-form" ref={form} onSubmit={submit}>
      {note && (
        <Fit class="clue-form__note" of={note}>
          {note}
        </Fit>
      )}
      <div class="clue-form__word">
        <input
          aria-label={t("clue.field")}
          aria-describedby="verdict"
          placeholder={t("clue.field")}
          dir="auto"
          maxLength={40}
          autocomplete="off"
          autocapitalize="off"
          value={word}
          onInput={(event) => onWord(event.currentTarget.value)}
        />
        <Button look="primary" type="submit" disabled={!typed || verdict?.visible}>
          {t(ask ? (view.mode.opposed ? "clue.ask" : "clue.anyway") : "clue.give")}
        </Button>
      </div>
      <p id="verdict" role="status" class={`verdict verdict--${verdict?.verdict ?? "none"}`}>
        {typed ? verdict?.reason : t("clue.aloud")}
      </p>
      <fieldset aria-label={t("clue.number")}>
        <div class="numbers">
          {NUMBERS.map((each) => (
            <Button
              key={each}
              aria-label={each === "unlimited" ? t("clue.unlimited") : undefined}
              aria-pressed={Boolean(typed) && each === number}
              disabled={each !== "unlimited" && each > agentsLeft}
              onClick={() => pick(each)}
            >
              {numberSign(each)}
            </Button>
          ))}
        </div>
      </fieldset>
    </form>
  );
}

/** The referee's verdict on this very word, once it has come. */
function useVerdict(word: string): ClueVerdict | undefined {
  const { view, role } = useRoom();
  const [last, setLast] = useState<{ word: string; verdict: ClueVerdict }>();
  useEffect(() => {
    if (!word) return;
    const abort = new AbortController();
    const pause = setTimeout(() => {
      call<ClueVerdict>(roomPath(view.code, "/clue-check"), {
        token: role.token,
        json: { word },
        abort,
      }).then(
        (verdict) => setLast({ word, verdict }),
        () => {},
      );
    }, TYPING_PAUSE_MS);
    return () => {
      clearTimeout(pause);
      abort.abort();
    };
  }, [word, language, view]);
  return last?.word === word ? last.verdict : undefined;
}

import { useEffect, useId, useRef, useState } from "preact/hooks";
import { call, roomPath } from "shared/net/api";
import type { OwnWords, Preview, SettingsChange } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { Button, Choice } from "shared/ui/controls";
import { Careful, type Closable, Sheet } from "shared/ui/Sheet";

const BOARD = 25;
const TYPING_PAUSE_MS = 400;
const SHOWN_AT_FIRST = 100;
// One byte more than the server reads is enough for it to say that a file is too large.
const MOST_SENT = 2 ** 20 + 1;

type Reading = { preview: Preview } | { fault: string } | null;

export function OwnWordsSheet({ onClose }: Closable) {
  const { view, token, act } = useRoom();
  const id = useId();
  const picker = useRef<HTMLInputElement>(null);
  const [source, setSource] = useState<string | File>("");
  const [part, setPart] = useState("");
  const reading = useReading(source, part);
  const preview = reading && "preview" in reading ? reading.preview : undefined;
  const words = preview?.words ?? [];

  useEffect(() => {
    if (!view.own_words) return;
    call<OwnWords>(roomPath(view.code, "/words"), { token }).then(
      (own) => setSource((typed) => typed || own.words.join("\n")),
      () => {},
    );
  }, []);

  const read = (next: string | File) => {
    setSource(next);
    setPart("");
  };
  const save = async (settings: SettingsChange) => {
    if (await act({ type: "configure", settings })) onClose();
  };
  const banks = view.settings.banks.length ? view.settings.banks : ["classic"];
  return (
    <Sheet title={t("words.own")} onClose={onClose}>
      <div class="field">
        <label for={id}>{t("words.type")}</label>
        <p class="hint">{t("words.type.line")}</p>
        <textarea
          id={id}
          rows={5}
          dir="auto"
          autocapitalize="off"
          value={typeof source === "string" ? source : ""}
          onInput={(event) => read(event.currentTarget.value)}
        />
      </div>
      <input
        type="file"
        hidden
        ref={picker}
        onChange={(event) => read(event.currentTarget.files?.[0] ?? "")}
      />
      <Button onClick={() => picker.current?.click()}>
        {typeof source === "string" ? t("words.file") : source.name}
      </Button>
      {preview && preview.parts.length > 0 && (
        <Choice
          label={t("words.part")}
          value={part}
          options={preview.parts.map((name) => [name, name])}
          onChoose={setPart}
        />
      )}
      <div role="status" class="prose">
        {reading && "fault" in reading && <p class="fault">{reading.fault}</p>}
        {words.length > 0 && <h3>{t("words.found", { count: words.length })}</h3>}
        {preview?.notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
      </div>
      {words.length > 0 && (
        <>
          <div class="row">
            <Button onClick={() => save({ words, banks })}>{t("words.mix")}</Button>
            <Button look="primary" disabled={words.length < BOARD} onClick={() => save({ words })}>
              {t("words.use")}
            </Button>
          </div>
          <WordList words={words} />
        </>
      )}
      {view.own_words > 0 && (
        <Careful
          label={t("words.remove")}
          question={t("words.remove.question")}
          onYes={() => save({ words: [] })}
        />
      )}
    </Sheet>
  );
}

function WordList({ words }: { words: string[] }) {
  const [all, setAll] = useState(false);
  return (
    <>
      <ul class="chips" aria-label={t("words")}>
        {(all ? words : words.slice(0, SHOWN_AT_FIRST)).map((word) => (
          <li key={word} dir="auto">
            {word}
          </li>
        ))}
      </ul>
      {!all && words.length > SHOWN_AT_FIRST && (
        <Button onClick={() => setAll(true)}>{t("words.all")}</Button>
      )}
    </>
  );
}

/** What the server reads from the source; null until it has read this very one. */
function useReading(source: string | File, part: string): Reading {
  const [last, setLast] = useState<{ source: string | File; part: string; reading: Reading }>();
  useEffect(() => {
    if (typeof source === "string" && !source.trim()) return;
    const abort = new AbortController();
    const settle = (reading: Reading) => current && setLast({ source, part, reading });
    let current = true;
    const pause = setTimeout(
      () => {
        const path = `/wordlists/preview${part && `?part=${encodeURIComponent(part)}`}`;
        call<Preview>(path, { file: new Blob([source]).slice(0, MOST_SENT), seconds: 30, abort }).then(
          (preview) => settle({ preview }),
          (refusal) => settle({ fault: refusal.message }),
        );
      },
      part ? 0 : TYPING_PAUSE_MS,
    );
    return () => {
      current = false;
      clearTimeout(pause);
      abort.abort();
    };
  }, [source, part]);
  return last?.source === source && last.part === part ? last.reading : null;
}

import { useCallback, useRef } from "preact/hooks";
import { call, roomPath } from "shared/net/api";
import type { OwnWords, SettingsChange } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { useAttempt } from "shared/ui/alerts";
import { Button, Switch } from "shared/ui/controls";
import { Failure, useLoading } from "shared/ui/loading";
import { Careful, type Closable, Opener, Sheet } from "shared/ui/Sheet";
import { useId } from "shared/ui/useId";
import { keepDraft } from "./draft";
import { Entries } from "./Entries";
import { ReadingControls } from "./ReadingControls";
import { contents } from "./reading";
import { SaveSheet, ShelfSheet } from "./Shelf";
import { type EditorState, useEditor } from "./useEditor";
import { listsIn } from "./useShelf";

export function Editor({ onClose }: Closable) {
  const { view, token } = useRoom();
  const load = useCallback(() => call<OwnWords>(roomPath(view.code, "/words"), { token }), [view.own_words]);
  const own = useLoading(view.own_words ? load : null);
  const inUse = useRef<string[] | null>(view.own_words ? null : []);
  if (!own.waiting && !own.fault) inUse.current = own.answer?.words ?? [];
  return (
    <Sheet title={t("words.own")} onClose={onClose}>
      <div class="editor stack">
        {inUse.current ? <Editing inUse={inUse.current} onClose={onClose} /> : <Failure of={own} />}
      </div>
    </Sheet>
  );
}

function Editing({ inUse, onClose }: Closable & { inUse: string[] }) {
  const { view, act } = useRoom();
  const editor = useEditor(view.code, inUse);
  const { words, reading, draft, unread } = editor;
  const use = async (settings: SettingsChange) => {
    for (const list of settings.words?.length ? listsIn(words, draft.name) : []) {
      await act({ type: "save_list", ...list });
    }
    if (!(await act({ type: "configure", settings }))) return;
    onClose();
    keepDraft(view.code, undefined);
  };
  const cards = view.deal.own + view.deal.banks;
  const enough = words.length >= cards;
  // The reader's count is of the new words alone.
  const notes = reading.answer?.notes.filter((_, n) => reading.answer?.topics[n] !== "too_few_words");
  return (
    <>
      <Sources editor={editor} />
      <Failure of={reading} />
      <ReadingControls editor={editor} />
      <div role="status" class="prose">
        {reading.waiting && !words.length && <p class="hint">{t("words.reading")}</p>}
        {words.length > 0 && <h3>{t("words.count", { count: words.length })}</h3>}
        {notes?.map((note) => (
          <p key={note} class="hint">
            {note}
          </p>
        ))}
      </div>
      {words.length > 0 && (
        <div class="pairs">
          <Button
            look={enough ? "plain" : "primary"}
            disabled={unread}
            onClick={() => use({ words, banks: view.deal.mix_with })}
          >
            {t("words.mix")} <small>{t("words.mix.line")}</small>
          </Button>
          <Button look="primary" disabled={unread || !enough} onClick={() => use({ words })}>
            {t("words.use")}{" "}
            {!enough && <small>{t("words.use.more", { count: cards - words.length })}</small>}
          </Button>
        </div>
      )}
      {words.length > 0 && (
        <Opener look="quiet" label={t("shelf.save.open")}>
          {(close) => <SaveSheet words={words} name={draft.name} onName={editor.rename} onClose={close} />}
        </Opener>
      )}
      <Entries editor={editor} />
      <div class="pairs">
        {words.length > 0 && (
          <Careful
            label={t("words.clear")}
            question={t("words.clear.question")}
            onYes={() => editor.reset([])}
          />
        )}
        {editor.unsaved && inUse.length > 0 && (
          <Careful
            label={t("words.discard")}
            question={t("words.discard.question")}
            onYes={() => editor.reset(inUse)}
          />
        )}
        {inUse.length > 0 && (
          <Careful
            label={t("words.remove")}
            question={t("words.remove.question")}
            onYes={() => use({ words: [] })}
          />
        )}
      </div>
    </>
  );
}

function Sources({ editor }: { editor: EditorState }) {
  const { draft, opened } = editor;
  const id = useId();
  const picker = useRef<HTMLInputElement>(null);
  const attempt = useAttempt();
  const choose = (input: HTMLInputElement) =>
    attempt(async () => {
      const file = input.files?.[0];
      // Emptied, so that choosing the same file again counts as a change.
      input.value = "";
      if (!file) return;
      const copy = await contents(file).catch(() => Promise.reject(new Error(t("words.file.failed"))));
      editor.open({ name: file.name, file: copy });
    });
  return (
    <>
      <div class="field">
        <label for={id}>{t(opened || draft.base.length ? "words.type.more" : "words.type")}</label>
        <p class="hint">{t("words.type.line")}</p>
        <textarea
          id={id}
          rows={opened || draft.base.length ? 2 : 4}
          dir="auto"
          autocapitalize="off"
          value={draft.typed}
          onInput={(event) => editor.type(event.currentTarget.value)}
        />
      </div>
      <input type="file" hidden ref={picker} onChange={(event) => choose(event.currentTarget)} />
      <div class="pairs">
        <Button onClick={() => picker.current?.click()}>{t("words.file")}</Button>
        <Opener label={t("shelf")}>{(close) => <ShelfSheet onOpen={editor.open} onClose={close} />}</Opener>
      </div>
      {opened && <p class="hint">{t("words.from", { name: opened.name })}</p>}
      {opened && draft.base.length > 0 && !editor.reading.fault && (
        <Switch
          label={t("words.keep", { count: draft.base.length })}
          on={editor.keep}
          onSwitch={editor.setKeep}
        />
      )}
    </>
  );
}

import { useCallback, useRef, useState } from "preact/hooks";
import { call, roomPath } from "shared/net/api";
import type { OwnWords, SettingsChange } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { useAttempt } from "shared/ui/alerts";
import { Button, Switch } from "shared/ui/controls";
import { Failure, useLoading } from "shared/ui/loading";
import { Careful, type Closable, Opener, Sheet } from "shared/ui/Sheet";
import { useId } from "shared/ui/useId";
import { Columns } from "./Columns";
import { backOf, cardsOf, fits, listOf, swapped } from "./cards";
import { eachOnce, keepDraft } from "./draft";
import { Entries } from "./Entries";
import { Notes } from "./Notes";
import { Questions } from "./Questions";
import { OtherWays } from "./ReadingControls";
import { contents } from "./reading";
import { SaveSheet, ShelfSheet } from "./Shelf";
import { boardWithBanks, Uses } from "./Uses";
import { type EditorState, useEditor } from "./useEditor";
import { listsIn, loadLists, takeAlong } from "./useShelf";

/** The room's list, and the revision from which it is known to be so. */
interface InUse {
  inUse: string[];
  revision: number;
}

export function Editor({ onClose }: Closable) {
  const { view, token } = useRoom();
  const { revision } = view;
  const load = useCallback(() => call<OwnWords>(roomPath(view.code, "/words"), { token }), [revision]);
  const own = useLoading(view.own_words ? load : null);
  const known = useRef<InUse>(null);
  if (!own.waiting && !own.fault) known.current = { inUse: cardsOf(own.answer), revision };
  return (
    <Sheet title={t("words.own")} onClose={onClose}>
      <div class="editor stack">
        <Failure of={own} />
        {known.current && <Editing {...known.current} onClose={onClose} />}
      </div>
    </Sheet>
  );
}

function Editing({ inUse, revision, onClose }: Closable & InUse) {
  const { view, token, act } = useRoom();
  const attempt = useAttempt();
  const editor = useEditor(view.code, inUse);
  const { words, reading, name, unread } = editor;
  const [unfolded, setUnfolded] = useState(false);
  const use = async (settings: SettingsChange) => {
    if (settings.words?.length && (name || listsIn(words, name).length)) {
      // First, or a list that was corrected or deleted elsewhere would come back from this device.
      const shelve = async () => takeAlong(listsIn(words, name, (await loadLists(view.code, token)).lists));
      if (!(await attempt(shelve))) return;
      for (const list of listsIn(words, name))
        await act({ type: "save_list", name: list.name, ...listOf(list.words) });
    }
    if (!(await act({ type: "configure", settings, revision }))) return;
    onClose();
    keepDraft(view.code, undefined);
  };
  const backs = words.filter(backOf).length;
  const turned = backs > 0 && !editor.offer.sides.length ? words.map(swapped) : undefined;
  return (
    <>
      <Sources editor={editor} />
      <Questions editor={editor} asked />
      <Columns editor={editor} />
      <Failure of={reading} />
      <div role="status" class="prose">
        {reading.waiting && !words.length && <p class="hint">{t("words.reading")}</p>}
        {words.length > 0 && (
          <h3>
            {t("words.count", { count: words.length })}
            {backs > 0 && ` · ${t("words.backs", { count: backs })}`}
          </h3>
        )}
        {editor.overtaken && <p>{t("words.merged")}</p>}
        <Notes editor={editor} onUnfold={() => setUnfolded(true)} />
      </div>
      {editor.others > 0 && (
        <Switch
          label={t("words.theirs", { count: editor.others })}
          on={editor.theirs}
          onSwitch={editor.setTheirs}
        />
      )}
      {words.length > 0 && <Uses cards={words} disabled={unread} onUse={use} />}
      <OtherWays editor={editor} open={unfolded} onOpen={setUnfolded} />
      {words.length > 0 && (
        <Opener look="quiet" label={t("shelf.save.open")}>
          {(close) => <SaveSheet words={words} name={name} onName={editor.rename} onClose={close} />}
        </Opener>
      )}
      {turned?.every(fits) && (
        <Button look="quiet" onClick={() => editor.reset(eachOnce(turned))}>
          {t("words.swap")}
        </Button>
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
            onYes={() => use({ words: [], ...boardWithBanks(view) })}
          />
        )}
      </div>
    </>
  );
}

function Sources({ editor }: { editor: EditorState }) {
  const { draft, opened, taken, wordsBefore } = editor;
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
        <label for={id}>{t(opened || wordsBefore ? "words.type.more" : "words.type")}</label>
        <p class="hint">{t("words.type.line")}</p>
        <textarea
          id={id}
          rows={opened || wordsBefore ? 2 : 4}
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
      {taken && <p class="hint">{t("words.from", { name: taken.name })}</p>}
      {taken && wordsBefore > 0 && (
        <Switch label={t("words.keep", { count: wordsBefore })} on={editor.keep} onSwitch={editor.setKeep} />
      )}
    </>
  );
}

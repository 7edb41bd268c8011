import { useState } from "preact/hooks";
import { t } from "shared/text";
import { folded } from "shared/text/spelling";
import { Button, Field, Group } from "shared/ui/controls";
import { type Closable, Sheet } from "shared/ui/Sheet";
import { backOf, cardOf, fits, LONGEST, LONGEST_BACK, wordOf } from "./cards";
import type { EditorState } from "./useEditor";

const PAGE = 60;

/** The words as they will be dealt, and those that were left out. A tap mends, removes or brings back. */
export function Entries({ editor }: { editor: EditorState }) {
  const { words, leftOut, mend, bringBack } = editor;
  const [wanted, setWanted] = useState("");
  const [mending, setMending] = useState<{ entry: string; leftOut?: boolean }>();
  const long = words.length > PAGE;
  const found = long ? words.filter((word) => folded(word).includes(folded(wanted))) : words;
  const close = () => setMending(undefined);
  return (
    <>
      {long && <Field label={t("words.find")} value={wanted} onText={setWanted} />}
      <Chips kind="entries" entries={found} onPress={(entry) => setMending({ entry })} />
      <Chips
        kind="left_out"
        entries={leftOut}
        onPress={(entry) => (fits(entry) ? bringBack(entry, entry) : setMending({ entry, leftOut: true }))}
      />
      {mending && (
        <MendSheet
          entry={mending.entry}
          onMend={(word) => (mending.leftOut ? bringBack : mend)(mending.entry, word)}
          onClose={close}
        />
      )}
    </>
  );
}

function lengthOf(text: string): number {
  return [...text].length;
}

function tidied(text: string): string {
  return text.trim().replace(/\s+/g, " ").normalize();
}

interface ChipsProps {
  kind: "entries" | "left_out";
  entries: string[];
  onPress: (entry: string) => void;
}

function Chips({ kind, entries, onPress }: ChipsProps) {
  const [shown, setShown] = useState(PAGE);
  if (!entries.length) return null;
  const look = kind === "entries" ? "entry" : "entry entry--out";
  return (
    <div data-control={kind}>
      <Group label={t(`words.${kind}`)} hint={t(`words.${kind}.line`)}>
        {entries.slice(0, shown).map((entry, place) => (
          // By place, so that the focus goes to the next word when one is removed.
          <button
            key={place}
            type="button"
            class={`button ${look}`}
            dir="auto"
            onClick={() => onPress(entry)}
          >
            {wordOf(entry)} {backOf(entry) && <small dir="auto">{backOf(entry)}</small>}
          </button>
        ))}
        {entries.length > shown && (
          <Button onClick={() => setShown(shown * 4)}>
            {t("words.more", { count: entries.length - shown })}
          </Button>
        )}
      </Group>
    </div>
  );
}

function MendSheet({ entry, onMend, onClose }: Closable & { entry: string; onMend: (word: string) => void }) {
  const [front, setFront] = useState(wordOf(entry));
  const [behind, setBehind] = useState(backOf(entry));
  const word = tidied(front);
  const back = tidied(behind);
  const fault =
    (lengthOf(word) > LONGEST && t("words.mend.long", { longest: LONGEST, length: lengthOf(word) })) ||
    (lengthOf(back) > LONGEST_BACK &&
      t("words.mend.long_back", { longest: LONGEST_BACK, length: lengthOf(back) }));
  const finish = (result: string) => {
    onClose();
    onMend(result);
  };
  return (
    <Sheet title={t("words.mend")} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (!fault) finish(word && cardOf(word, back));
        }}
      >
        <Field label={t("words.mend.field")} autocapitalize="off" value={front} onText={setFront} />
        <Field
          label={t("words.mend.back")}
          hint={t("words.mend.back.line")}
          autocapitalize="off"
          value={behind}
          onText={setBehind}
        />
        <p class="fault" role="status">
          {fault}
        </p>
        <div class="row">
          <Button onClick={() => finish("")}>{t("words.mend.remove")}</Button>
          <Button type="submit" look="primary" disabled={Boolean(fault)}>
            {t("words.mend.save")}
          </Button>
        </div>
      </form>
    </Sheet>
  );
}

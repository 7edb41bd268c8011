import { t } from "shared/text";
import type { EditorState } from "./useEditor";

type Control =
  "column" | "layout" | "header" | "split" | "literal" | "as_file" | "encoding" | "entries" | "left_out";

/** For each topic of the reader's notes, where the host can put it right. */
const MENDED_BY: Record<string, Control> = {
  header: "header",
  no_header: "header",
  grid: "header",
  left_out: "column",
  alternating: "layout",
  unpaired: "header",
  kept_whole: "split",
  overflowing: "split",
  split_at_spaces: "literal",
  wrapped: "literal",
  as_typed: "as_file",
  code_page: "encoding",
  maybe_title: "header",
  long_backs: "entries",
  no_backs: "entries",
  damaged_backs: "entries",
  marked: "entries",
  headings: "left_out",
  too_long: "left_out",
  damaged: "left_out",
  split_lines: "left_out",
  last_and: "left_out",
};

const placeOf = (control: Control) => document.querySelector(`[data-control=${control}]`);

/** What the reader dropped or guessed, each with the way to the control that mends it. */
export function Notes({ editor, onUnfold }: { editor: EditorState; onUnfold: () => void }) {
  const { reading, offer, leftOut, opened } = editor;
  const { notes = [], topics = [] } = reading.answer ?? {};
  const question = (topic: string) => offer.questions.find((each) => each.topic === topic);
  const absent = {
    column: offer.names.length < 2,
    header: offer.header === null && !question("header"),
    layout: !question("entries"),
    left_out: !leftOut.length,
    encoding: !opened,
  } as Record<Control, boolean | undefined>;
  const go = (control: Control) => {
    if (!placeOf(control)) onUnfold();
    // Once it has been drawn.
    setTimeout(() => {
      const place = placeOf(control);
      place?.querySelector<HTMLElement>("button, input")?.focus();
      place?.scrollIntoView(true);
    });
  };
  return (
    <>
      {notes.map((note, n) => {
        const control = MENDED_BY[topics[n] ?? ""];
        // The reader's count is of the new words alone.
        if (topics[n] === "too_few_words") return null;
        return control && !absent[control] ? (
          <button key={note} type="button" class="hint note" onClick={() => go(control)}>
            {note} <b>{t(control === "column" && offer.mustChoose ? "words.part" : `words.${control}`)}</b>
          </button>
        ) : (
          <p key={note} class="hint">
            {note}
          </p>
        );
      })}
    </>
  );
}

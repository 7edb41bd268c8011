import { useLayoutEffect, useState } from "preact/hooks";
import { amended, corrected, type Draft, draftOf, fresh, keepDraft } from "./draft";
import { type Choices, useReading } from "./reading";

/** A file or a saved list. It replaces the words from before, unless they are kept. */
export interface Opened {
  name: string;
  file?: Blob;
  words?: string[];
}

export type EditorState = ReturnType<typeof useEditor>;

/** The list that is being made for a room, kept on the device for as long as it differs from the room's. */
export function useEditor(room: string, inUse: string[]) {
  const [draft, setDraft] = useState(() => draftOf(room) ?? fresh(room, inUse));
  const [opened, setOpened] = useState<Opened>();
  const [keep, setKeep] = useState(false);
  const { choices } = draft;
  const [broughtBack, setBroughtBack] = useState<[entry: string, word: string][]>([]);
  const reading = useReading(opened ? (opened.file ?? "") : draft.typed, choices);

  const replacing = opened && !keep && !reading.fault;
  const read = [...broughtBack.map(([, word]) => word), ...(opened?.words ?? reading.answer?.words ?? [])];
  const entries = replacing ? read : [...draft.base, ...read];
  const words = corrected(entries, draft.edits);
  const present = new Set(entries);
  const removed = draft.edits.filter(([entry, now]) => !now && present.has(entry)).map(([entry]) => entry);
  const dropped = (reading.answer?.dropped ?? [])
    .map(({ entry }) => entry)
    .filter((entry) => !broughtBack.some(([back]) => back === entry));
  const unsaved = Boolean(draft.typed.trim()) || words.join("\n") !== inUse.join("\n");

  // A file cannot be stored, so its words are.
  const settled = (): Draft =>
    opened
      ? fresh(room, words.length ? words : draft.base, draft.name)
      : { ...draft, base: [...draft.base, ...broughtBack.map(([, word]) => word)] };
  useLayoutEffect(() => {
    keepDraft(room, unsaved ? settled() : undefined);
  }, [draft, opened, keep, broughtBack, reading.answer, unsaved]);

  const restart = (next: Draft, source?: Opened) => {
    setDraft(next);
    setOpened(source);
    setBroughtBack([]);
  };
  return {
    draft,
    opened,
    keep,
    setKeep,
    choices,
    setChoices: (next: Choices) => setDraft({ ...draft, choices: next }),
    reading,
    words,
    leftOut: [...new Set([...removed, ...dropped])],
    unsaved,
    /** Something has been typed or opened that is not in `words` yet. */
    unread: reading.waiting || reading.answer?.words.length === 0 || Boolean(reading.fault && !opened),
    reset: (base: string[]) => restart(fresh(room, base)),
    rename: (name: string) => setDraft({ ...draft, name }),
    type(typed: string) {
      if (opened || !typed) return restart({ ...settled(), typed, choices: {} });
      // A column's name may change with any letter.
      setDraft({ ...draft, typed, choices: { ...choices, part: undefined } });
    },
    open(source: Opened) {
      // A corrected file takes the place of its old self, also among words that were kept.
      const instead = !words.length || (keep && opened?.name === source.name);
      if (opened?.name !== source.name) setKeep(false);
      const name = source.file ? source.name.replace(/\.\w+$/, "") : source.name;
      restart(fresh(room, instead ? draft.base : words, name), source);
    },
    mend(word: string, to: string) {
      const settledAlready = to && !replacing && draft.base.includes(word);
      if (settledAlready) setDraft({ ...draft, base: draft.base.map((each) => (each === word ? to : each)) });
      else setDraft({ ...draft, edits: amended(draft.edits, word, to) });
    },
    bringBack(entry: string, word: string) {
      setDraft({ ...draft, edits: draft.edits.filter(([edited]) => edited !== entry) });
      if (dropped.includes(entry)) setBroughtBack([...broughtBack, [entry, word]]);
    },
  };
}

import { useLayoutEffect, useState } from "preact/hooks";
import { amended, corrected, type Draft, draftOf, fresh, keepDraft, merged, sameWords } from "./draft";
import { type Choices, useOffer, useReading } from "./reading";

const NAMING_LINES = 3;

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
  const [newName, setNewName] = useState("");
  const source = opened ? (opened.file ?? "") : draft.typed;
  const reading = useReading(source, choices);
  const offer = useOffer(source, reading);
  const before = merged(draft, inUse);

  const taken = reading.fault && !offer.readable ? undefined : opened;
  const name = taken ? newName : draft.name;
  const replacing = taken && !keep;
  const read = [...broughtBack.map(([, word]) => word), ...(opened?.words ?? reading.answer?.words ?? [])];
  const entries = replacing ? [...read, ...before.added] : [...before.words, ...read];
  const words = corrected(entries, draft.edits);
  const present = new Set(entries);
  const removed = draft.edits.filter(([entry, now]) => !now && present.has(entry)).map(([entry]) => entry);
  const dropped = (reading.answer?.dropped ?? [])
    .map(({ entry }) => entry)
    .filter((entry) => !broughtBack.some(([back]) => back === entry));
  const unsaved = Boolean(draft.typed.trim()) || !sameWords(words, inUse);

  // A file cannot be stored, so its words are.
  const settled = (): Draft =>
    opened
      ? fresh(room, inUse, words.length ? words : before.words, name)
      : { ...draft, base: [...draft.base, ...broughtBack.map(([, word]) => word)] };
  useLayoutEffect(() => {
    keepDraft(room, unsaved ? settled() : undefined);
  }, [draft, opened, keep, broughtBack, reading.answer, unsaved, name, inUse]);

  const restart = (next: Draft, from?: Opened) => {
    setDraft(next);
    setOpened(from);
    setBroughtBack([]);
  };
  return {
    draft,
    name,
    opened,
    /** What was opened, unless it was refused outright. */
    taken,
    wordsBefore: before.words.length,
    /** Another device has changed the room's list since this one began. */
    overtaken: unsaved && before.changed,
    offer,
    keep,
    setKeep,
    choices,
    setChoices: (next: Choices) => setDraft({ ...draft, choices: next }),
    reading,
    words,
    leftOut: [...new Set([...removed, ...dropped])],
    unsaved,
    /** Something has been typed or opened that is not in `words` yet. */
    unread:
      reading.waiting || reading.answer?.words.length === 0 || Boolean(reading.fault && (taken || !opened)),
    reset: (base: string[]) => restart(fresh(room, inUse, base)),
    rename: (to: string) => (taken ? setNewName(to) : setDraft({ ...draft, name: to })),
    type(typed: string) {
      // A correction goes with the word that it was made to.
      const erased = (entry: string) => draft.typed.includes(entry) && !typed.includes(entry);
      const edits = draft.edits.filter(([entry]) => before.words.includes(entry) || !erased(entry));
      if (opened) return restart({ ...settled(), typed, choices: {} });
      if (!typed) return restart({ ...settled(), typed, edits, choices: {} });
      // A column is named by its first lines.
      const head = (text: string) => text.split("\n", NAMING_LINES).join();
      const part = head(typed) === head(draft.typed) ? choices.part : undefined;
      setDraft({ ...draft, typed, edits, choices: { ...choices, part } });
    },
    open(list: Opened) {
      // Typed words have no other copy, so they are kept, even if the server has not read them.
      const typed = draft.typed.split(/\s*[\n\t,，、،]\s*/).filter((word) => word.trim());
      const sofar = reading.waiting || reading.fault ? [...words, ...typed] : words;
      // A corrected file takes the place of its old self, also among words that were kept.
      const instead = !sofar.length || (keep && opened?.name === list.name);
      if (opened?.name !== list.name) setKeep(typed.length > 0 || (keep && !taken));
      setNewName(list.file ? list.name.replace(/\.\w+$/, "") : list.name);
      restart(fresh(room, inUse, instead ? before.words : sofar, instead ? draft.name : name), list);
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

import { useLayoutEffect, useState } from "preact/hooks";
import { cardsOf, swapped, wordOf } from "./cards";
import {
  amended,
  corrected,
  type Draft,
  draftOf,
  fresh,
  keepDraft,
  merged,
  sameWords,
  typedWords,
  without,
} from "./draft";
import { type Choices, useOffer, useReading } from "./reading";

const NAMING_LINES = 3;
const SMALLEST_BOARD = 16;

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
  const isOpen = offer.questions.some(({ asked, answers }) => asked && !answers.some(({ taken }) => taken));
  const read = [
    ...broughtBack.map(([, word]) => word),
    ...(opened?.words ?? cardsOf(isOpen ? undefined : reading.answer)),
  ];
  const isBegun = Boolean(opened || draft.typed.trim() || !sameWords(draft.base, draft.from ?? inUse));
  const others = isBegun ? without(before.added, [...read, ...draft.base]) : [];
  // A few words join this list. Another column or a whole list is a rival to it.
  const theirs = draft.theirs ?? !(choices.part || others.length >= SMALLEST_BOARD);
  const together = replacing ? [...read, ...before.added] : [...before.words, ...read];
  const entries = theirs ? together : without(together, others);
  const words = corrected(entries, draft);
  const gone = new Set(without(entries, words));
  const removed = draft.edits.filter(([entry, now]) => !now && gone.has(entry)).map(([entry]) => entry);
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

  useLayoutEffect(() => {
    const [first] = offer.sides;
    if (choices.paired && !choices.part && !reading.waiting && first && offer.names.length === 2)
      setDraft({ ...draft, choices: { ...choices, part: first.part, back: first.back } });
  }, [reading.waiting]);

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
    wordsBefore: without(before.words, others).length,
    /** Another device has changed the room's list since this one began. */
    overtaken: unsaved && before.changed,
    others: others.length,
    theirs,
    setTheirs: (keep: boolean) => setDraft({ ...draft, theirs: keep }),
    offer,
    /** A question has to be answered before there are cards. */
    isOpen,
    keep,
    setKeep,
    choices,
    setChoices: (next: Choices) => setDraft({ ...draft, choices: next }),
    /** The corrections change sides with their cards. */
    swapColumns() {
      const edits = draft.edits.map(([entry, now, typed]): Draft["edits"][0] =>
        before.words.includes(entry) && !replacing
          ? [entry, now, typed]
          : [swapped(entry), swapped(now), typed],
      );
      setDraft({ ...draft, edits, choices: { ...choices, part: choices.back, back: choices.part } });
    },
    reading,
    words,
    leftOut: [...new Set([...removed, ...dropped])],
    unsaved,
    /** Something has been typed or opened that is not in `words` yet. */
    unread:
      isOpen ||
      reading.waiting ||
      reading.answer?.words.length === 0 ||
      Boolean(reading.fault && (taken || !opened)),
    reset: (base: string[]) => restart(fresh(room, inUse, base)),
    rename: (to: string) => (taken ? setNewName(to) : setDraft({ ...draft, name: to })),
    type(typed: string) {
      // A correction goes with the word that it was made to.
      const erased = (entry: string) => draft.typed.includes(wordOf(entry)) && !typed.includes(wordOf(entry));
      const edits = draft.edits.filter(([entry]) => before.words.includes(entry) || !erased(entry));
      if (opened) return restart({ ...settled(), typed, choices: {} });
      if (!typed) return restart({ ...settled(), typed, edits, choices: {} });
      // A column is named by its first lines.
      const head = (text: string) => text.split("\n", NAMING_LINES).join();
      const renamed = head(typed) !== head(draft.typed) && { part: undefined, back: undefined };
      setDraft({ ...draft, typed, edits, choices: { ...choices, ...renamed } });
    },
    open(list: Opened) {
      // Typed words have no other copy, so they are kept, even if the server has not read them.
      const typed = typedWords(draft.typed);
      const sofar = reading.waiting || reading.fault ? [...words, ...typed] : words;
      // A corrected file takes the place of its old self, also among words that were kept.
      const instead = !sofar.length || (keep && opened?.name === list.name);
      if (opened?.name !== list.name) setKeep(typed.length > 0 || (keep && !taken));
      setNewName(list.file ? list.name.replace(/\.\w+$/, "") : list.name);
      restart(fresh(room, inUse, instead ? before.words : sofar, instead ? draft.name : name), list);
    },
    mend(word: string, to: string) {
      // A word that is listed twice is shown once, with both its backs.
      const mended = new Map(draft.edits.map(([entry, now]) => [entry, now]));
      const twins = entries
        .map((entry) => mended.get(entry) ?? entry)
        .filter((card) => card !== word && wordOf(card) === wordOf(word));
      const next = { ...draft };
      for (const twin of twins) next.edits = amended(next, twin, to);
      const settledAlready = to && !replacing && !twins.length && draft.base.includes(word);
      if (settledAlready) setDraft({ ...draft, base: draft.base.map((each) => (each === word ? to : each)) });
      else setDraft({ ...draft, edits: amended(next, word, to) });
    },
    bringBack(entry: string, word: string) {
      setDraft({ ...draft, edits: draft.edits.filter(([edited]) => edited !== entry) });
      if (dropped.includes(entry)) setBroughtBack([...broughtBack, [entry, word]]);
    },
  };
}

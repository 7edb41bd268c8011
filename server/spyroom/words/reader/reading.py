"""From bytes to the words of one part, with notes on what was dropped."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass

from spyroom.refusal import Refusal
from spyroom.sentences import Sentence
from spyroom.spelling import distinct
from spyroom.words.reader.formats import SAVED, Manner, find_parts
from spyroom.words.reader.limits import BOARD, MAX_BYTES, MAX_LENGTH, MAX_WORDS
from spyroom.words.reader.notes import Note, note
from spyroom.words.reader.parts import Part, choose, offer
from spyroom.words.reader.spreadsheets import split_at

_DAMAGED = re.compile(r"\ufffd|^#(?:N/A|NAME\?|(?:REF|VALUE|DIV/0|NUM|ERROR)!)$")
_MARKED = re.compile(r'^(?:[-=+*#]|//)[^\W\d]|^"[^"]*$|&#?\w+;|</?\w+>')
_DROPPING = ("headings", "too_long", "damaged", "split_lines", "last_and")


@dataclass(frozen=True, slots=True)
class WordList:
    words: tuple[str, ...]
    """In the file's order and spelling. Empty while one of the parts is still to be chosen."""
    parts: tuple[str, ...]
    """The packs, sheets or word columns, when there are several."""
    notes: tuple[Sentence, ...]
    """What was dropped and why, and what was guessed."""
    columns: tuple[str, ...]
    """Every column that can be asked for as a part, whether or not it was taken for words."""
    header: bool | None
    """Whether a table's first row was taken for the names of its columns."""

    @property
    def dropped(self) -> list[tuple[str, str]]:
        """The entries that a person may want back, each with the reason."""
        notes = [note for note in self.notes if isinstance(note, Note) and note.topic in _DROPPING]
        return [(entry, note.topic) for note in notes for entry in note.cases]


def read_list(
    data: bytes,
    part: str | None = None,
    header: bool | None = None,
    encoding: str | None = None,
    literal: bool = False,
    typed: bool = False,
    split: str | None = None,
) -> WordList:
    """Read a list, or the part of it with this name or number. Raises Refusal and nothing else."""
    if len(data) > MAX_BYTES:
        raise Refusal("too_large", "lists.too_big")
    notes: list[Sentence] = []
    literal = literal or SAVED.encode() in data[:200].replace(b"\0", b"")
    manner: Manner = "literal" if literal else "unsplit" if split else "typed" if typed else "guess"
    found = find_parts(data, notes, header, "utf-8" if typed else encoding, manner)
    parts = offer([piece for each in found for piece in (split_at(split, each) if split else [each])])
    offered = tuple(name for name, each in parts.items() if not each.aside)
    columns = tuple(name for name, each in parts.items() if each.is_column)
    if not offered:
        raise Refusal("invalid", "lists.no_words")
    choices = offered if len(offered) > 1 else ()
    chosen = parts[choose(part, list(parts) if choices else columns or offered) if part else offered[0]]
    words = _sift(chosen, notes, literal) if part or not choices else ()
    if manner == "typed" and len(words) > 4 and not columns:
        with suppress(Refusal):
            notes += [Sentence("lists.as_typed")] * (read_list(data, encoding="utf-8").words != words)
    headed = any(note.key == "lists.header" for note in chosen.notes)
    return WordList(words, choices, tuple(notes), columns, headed if headed or columns else None)


def _sift(part: Part, notes: list[Sentence], literal: bool) -> tuple[str, ...]:
    too_long = [entry for entry in part.entries if len(entry) > MAX_LENGTH]
    fitting = [entry for entry in part.entries if len(entry) <= MAX_LENGTH]
    damaged = [] if literal else list(filter(_DAMAGED.search, fitting))
    usable = [entry for entry in fitting if literal or not _DAMAGED.search(entry)]
    words = distinct(usable)
    if not words:
        raise Refusal("invalid", "lists.all_too_long" if too_long else "lists.no_words", limit=MAX_LENGTH)
    if len(words) > MAX_WORDS:
        raise Refusal("too_large", "lists.too_many_words", count=len(words), limit=MAX_WORDS)
    notes += part.notes
    notes += note("marked", [] if literal else list(filter(_MARKED.search, words)))
    notes += note("too_long", too_long, limit=MAX_LENGTH)
    notes += note("damaged", damaged)
    notes += note("duplicates", list((Counter(usable) - Counter(words)).elements()))
    if len(words) < BOARD:
        notes.append(Sentence("lists.too_few_words", count=len(words), needed=BOARD))
    return words

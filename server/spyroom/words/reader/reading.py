"""From bytes to the words of one part, with notes on what was dropped."""

import re
from collections import Counter
from dataclasses import dataclass

from spyroom.refusal import Refusal
from spyroom.sentences import Sentence
from spyroom.spelling import distinct
from spyroom.words.reader.formats import SAVED, find_parts
from spyroom.words.reader.limits import BOARD, MAX_BYTES, MAX_LENGTH, MAX_WORDS
from spyroom.words.reader.notes import Note, note
from spyroom.words.reader.parts import Part, choose, offer

_SPREADSHEET_ERRORS = {"#N/A", "#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#NUM!", "#ERROR!"}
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
) -> WordList:
    """Read a list, or the part of it with this name or number. Raises Refusal and nothing else."""
    if len(data) > MAX_BYTES:
        raise Refusal("too_large", "lists.too_big")
    notes: list[Sentence] = []
    literal = literal or SAVED.encode() in data[:200].replace(b"\0", b"")
    parts = offer(find_parts(data, notes, header, encoding, literal))
    offered = tuple(name for name, found in parts.items() if not found.aside)
    if not offered:
        raise Refusal("invalid", "lists.no_words")
    chosen = parts[choose(part, list(parts)) if part else offered[0]]
    words = _sift(chosen, notes, literal) if part or len(offered) == 1 else ()
    columns = tuple(name for name, found in parts.items() if found.is_column)
    headed = any(note.key == "lists.header" for note in chosen.notes)
    choices = offered if len(offered) > 1 else ()
    return WordList(words, choices, tuple(notes), columns, headed if headed or columns else None)


def _sift(part: Part, notes: list[Sentence], literal: bool) -> tuple[str, ...]:
    usable, too_long, damaged = [], [], []
    for entry in part.entries:
        if len(entry) > MAX_LENGTH:
            too_long.append(entry)
        elif not literal and ("\ufffd" in entry or entry in _SPREADSHEET_ERRORS):
            damaged.append(entry)
        else:
            usable.append(entry)
    words = distinct(usable)
    if not words and too_long:
        raise Refusal("invalid", "lists.all_too_long", limit=MAX_LENGTH)
    if not words:
        raise Refusal("invalid", "lists.no_words")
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

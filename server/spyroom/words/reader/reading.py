"""From bytes to the words of one part, with notes on what was dropped."""

from collections import Counter
from dataclasses import dataclass

from spyroom.refusal import Refusal
from spyroom.sentences import Sentence
from spyroom.words.reader.duplicates import distinct
from spyroom.words.reader.formats import find_parts
from spyroom.words.reader.limits import BOARD, MAX_BYTES, MAX_LENGTH, MAX_WORDS
from spyroom.words.reader.notes import note
from spyroom.words.reader.parts import choose, offer

_SPREADSHEET_ERRORS = {"#N/A", "#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#NUM!", "#ERROR!"}


@dataclass(frozen=True, slots=True)
class WordList:
    words: tuple[str, ...]
    """In the file's order and spelling. Empty while one of the parts is still to be chosen."""
    parts: tuple[str, ...]
    """The packs, sheets or word columns, when there are several."""
    notes: tuple[Sentence, ...]
    """What was dropped and why, and what was guessed."""


def read_list(data: bytes, part: str | None = None) -> WordList:
    """Read a list, or the part of it with this name or number. Raises Refusal and nothing else."""
    if len(data) > MAX_BYTES:
        raise Refusal("too_large", "lists.too_big")
    notes: list[Sentence] = []
    parts = offer(find_parts(data, notes))
    names = tuple(parts)
    if not names:
        raise Refusal("invalid", "lists.no_words")
    if len(names) > 1 and not part:
        return WordList((), names, tuple(notes))
    chosen = parts[choose(part, names) if part else names[0]]
    notes += chosen.notes
    words = _sift(chosen.entries, notes)
    return WordList(words, names if len(names) > 1 else (), tuple(notes))


def _sift(entries: list[str], notes: list[Sentence]) -> tuple[str, ...]:
    usable, too_long, damaged = [], [], []
    for entry in entries:
        if len(entry) > MAX_LENGTH:
            too_long.append(entry)
        elif "\ufffd" in entry or entry in _SPREADSHEET_ERRORS:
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
    notes += note("too_long", too_long, limit=MAX_LENGTH)
    notes += note("damaged", damaged)
    notes += note("duplicates", list((Counter(usable) - Counter(words)).elements()))
    if len(words) < BOARD:
        notes.append(Sentence("lists.too_few_words", count=len(words), needed=BOARD))
    return words

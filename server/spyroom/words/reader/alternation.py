"""Lists in which an entry takes two or three lines, such as a word above its meaning."""

import unicodedata
from collections import Counter
from collections.abc import Hashable
from functools import lru_cache
from itertools import groupby

from spyroom.referee import in_two_languages
from spyroom.sentences import Sentence
from spyroom.words.reader.choices import Choices
from spyroom.words.reader.entries import unwrap
from spyroom.words.reader.notes import note
from spyroom.words.reader.parts import Part, noting
from spyroom.words.reader.spreadsheets import read_rows

HEIGHTS = (2, 3)
_FEWEST_ENTRIES = 4
_FEWEST_FOR_LANGUAGES = 8
_SAMPLE = 60


def lines_of_an_entry(lines: list[str]) -> int:
    """More than one where the lines take turns in their script, their shape or their language."""
    filled = [line[:200] for line in lines if line][:_SAMPLE]
    for height in HEIGHTS:
        columns = [filled[start::height] for start in range(height)]
        if len(columns[-1]) >= _FEWEST_ENTRIES and (_in_blocks(lines, height) or _unlike(columns)):
            return height
    return 2 if len(filled) >= 2 * _FEWEST_FOR_LANGUAGES and _in_two_languages(*filled) else 1


def in_groups(lines: list[str], height: int, choices: Choices) -> list[Part]:
    """Each of an entry's lines is a column. Lines that are left over are its title, or else are named."""
    lines = list(map(unwrap, lines))
    notes = [] if choices.lines else [Sentence("lists.alternating", lines=height)]
    header = choices.header
    if not (rows := _in_blocks(lines, height)):
        filled = list(filter(None, lines))
        spare = len(filled) % height
        start = spare if header or (header is None and "" in lines[spare : spare + 1]) else 0
        rows = [filled[at : at + height] for at in range(start, len(filled), height)]
        notes += note("headings", filled[:start]) + note("unpaired", rows[-1] if spare > start else [])
        header = None if start else header
    return noting(read_rows(rows, header, may_be_grid=False), notes)


def _in_blocks(lines: list[str], height: int) -> list[list[str]]:
    """The entries, if empty lines part them."""
    blocks = [list(block) for filled, block in groupby(lines, bool) if filled]
    return blocks if sum(len(block) == height for block in blocks) >= max(2, len(blocks) * 0.8) else []


@lru_cache(4)  # Every sample of an answer asks again.
def _in_two_languages(*lines: str) -> bool:
    return in_two_languages(lines[::2], lines[1::2])


def _unlike(columns: list[list[str]]) -> bool:
    for trait in (_start, _is_long):
        counts = [Counter(map(trait, column)) for column in columns]
        for value in set().union(*counts):
            shares = [count[value] / count.total() for count in counts]
            if max(shares) >= 0.85 and min(shares) <= 0.15:
                return True
    return False


def _start(line: str) -> Hashable:
    """The script and the case of its first letter, or the sign before that."""
    first = line[0]
    if not first.isalnum():
        return first if first in "/[(" else ""
    script = unicodedata.name(first, "").partition(" ")[0]
    return "CJK" if script in ("HIRAGANA", "KATAKANA") else script, first.isupper()


def _is_long(line: str) -> bool:
    return line.count(" ") > 3

"""What a column seems to hold."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from enum import IntEnum

from spyroom.words.reader.labels import says_details, says_words
from spyroom.words.reader.limits import BOARD, MAX_LENGTH

_NUMBER = re.compile(r"[-+#(]?\d[\d.,:/ eET+-]*[%)Z]?")
_CODE = re.compile(r"[A-Za-z]{1,3}[-_]?\d+|[\da-f-]{16,}")


class Kind(IntEnum):
    """From the likeliest to be the words to the least likely."""

    WORDS = 1
    DETAILS = 2
    PROSE = 3
    CODES = 4
    NUMBERS = 5


def kind_of(name: str, cells: Sequence[str]) -> Kind:
    if holds_numbers(cells):
        return Kind.NUMBERS
    if says_words(name):
        return Kind.WORDS
    if (_repeats(cells) and len(set(cells)) < BOARD) or mostly(map(_CODE.fullmatch, cells)):
        return Kind.CODES
    if not mostly(len(cell) <= MAX_LENGTH and cell.count(" ") < 4 and "://" not in cell for cell in cells):
        return Kind.PROSE
    return Kind.DETAILS if says_details(name) or _repeats(cells) else Kind.WORDS


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def holds_numbers(cells: Sequence[str]) -> bool:
    return len(cells) > 1 and mostly(map(is_number, cells))


def _repeats(cells: Sequence[str]) -> bool:
    return len(cells) >= 4 and len(set(cells)) * 2 <= len(cells)


def mostly(tests: Iterable[object]) -> bool:
    results = Counter(map(bool, tests))
    return results[True] > results[False] * 2

"""Finds where a table begins, and what speaks for its first row being a header."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import starmap

from spyroom.words.reader.kinds import Kind, holds_numbers, is_number, kind_of, mostly
from spyroom.words.reader.labels import is_known, says_words, stands_out
from spyroom.words.reader.tables import Row

_TOP = 10


def start_of(rows: list[Row], header: bool | None) -> int:
    """The first row below any titles and export details."""
    top = [index for index, row in enumerate(rows[: _TOP * 10]) if any(row)][:_TOP]
    usual = Counter(width(row) for row in rows if any(row)).most_common(1)[0][0]
    start = next((index for index in top if not _is_title(rows, index, header)), 0)
    for index in top[:-1] if header is not False else ():
        above = rows[index - 1]
        row = rows[index]
        below = rows[index + 1]
        if index > start and len({*row} - {""}) == width(row) >= usual and row != rows[start]:
            set_apart = width(above) < (usual if index == start + 1 else 1)
            signs = set_apart, _known_share(row) == 1, any(map(says_words, row)), any(map(is_number, below))
            if sum(signs) >= 2 and any(map(is_known, row)) and not any(map(is_number, row)):
                return index
    return start


def is_header(row: Row, below: Mapping[int, Sequence[str]]) -> bool | None:
    """None where it cannot be known."""
    columns = [(label, below.get(index, ())) for index, label in enumerate(row) if label]
    if not below or any(cells.count(label) * 2 > len(cells) > 2 for label, cells in columns):
        return False
    if _known_share(row) >= 0.5:
        return not any(map(is_number, row[1:]))
    over_numbers = [label for label, cells in columns if holds_numbers(cells)]
    return not any(map(is_number, over_numbers)) if over_numbers else None


def looks_like_header(row: Row, below: Mapping[int, Sequence[str]]) -> bool:
    """The answer that stands until a person gives one: whether it is written unlike the cells below."""
    columns = [(label, below.get(index, ())) for index, label in enumerate(row) if label]
    return sum(starmap(_is_unlike, columns)) * 2 >= len(columns)


def width(row: Row) -> int:
    return len(row) - row.count("")


def _is_unlike(label: str, cells: Sequence[str]) -> bool:
    is_no_category = (
        label not in cells
        and min(Counter(cells).values(), default=0) > 1
        and kind_of("", cells) is Kind.CODES
    )
    return not cells or is_known(label) or stands_out(label, cells) or is_no_category


def _is_title(rows: list[Row], index: int, header: bool | None) -> bool:
    """A lone cell is, unless it may be a word without a meaning, or heads the words beside row numbers."""
    row = rows[index]
    if width(row) > 1 or says_words("".join(row[1:2])):
        return False
    below = rows[index + 1 : index + _TOP * 10]
    if header or not any(map(any, below[:1])) or mostly(len(row) < len(each) for each in below if any(each)):
        return True
    return header is None and (
        all(width(each) != 1 for each in below[_TOP // 2 :])
        or any(_known_share(each) >= 0.5 for each in below[:3])
    )


def _known_share(row: Row) -> float:
    return sum(is_known(cell) for cell in row if cell) / (width(row) or 1)

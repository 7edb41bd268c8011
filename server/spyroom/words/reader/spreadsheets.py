"""Finds the words in rows of cells: under which header, in which columns, or all over a grid."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import IntEnum
from itertools import chain

from spyroom.refusal import Refusal
from spyroom.sentences import Sentence
from spyroom.words.reader.entries import unmark, unwrap
from spyroom.words.reader.headings import without_title
from spyroom.words.reader.labels import is_known, says_details, says_words, stands_out
from spyroom.words.reader.limits import BOARD, MAX_LENGTH
from spyroom.words.reader.notes import note
from spyroom.words.reader.parts import Part, noting, taste, together, within

Row = list[str]

_NUMBER = re.compile(r"[-+#(]?\d[\d.,:/ eET+-]*[%)Z]?")
_CODE = re.compile(r"[A-Za-z]{1,3}[-_]?\d+|[\da-f-]{16,}")
_TOTAL = re.compile(r"(?:grand )?(?:totale?|sum|summe|gesamt):?(?:, [\d.,]+)+", re.IGNORECASE)
_TOP = 10
_MAX_COLUMNS = 10_000
# What a column seems to hold, from the likeliest to be the words to the least likely.
_Kind = IntEnum("_Kind", "WORDS DETAILS PROSE CODES NUMBERS")


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def read_rows(rows: list[Row], header: bool | None = None) -> list[Part]:
    """The parts of a table. Whether its first full row is a header is guessed, unless `header` says."""
    notes: list[Sentence] = []
    used = {index for row in rows for index, cell in enumerate(row) if cell}
    if len(used) <= 1:
        return [Part("", without_title(unmark(["".join(row) for row in rows]), notes, header), tuple(notes))]
    if len(used) > _MAX_COLUMNS:
        raise Refusal("too_large", "lists.too_wide", limit=_MAX_COLUMNS)
    start = _start(rows)
    body = [row for row in rows[start:] if any(row)]
    totals = [body.pop()] if len(body) > 2 and _TOTAL.fullmatch(_joined(body[-1])) else []
    notes += note("headings", [_joined(row) for row in rows[:start] + totals if any(row)])
    names = body[0] if header or (header is None and _is_header(body[0], body[1:])) else []
    notes += note("header" if names else "no_header", [_joined(body[0])])
    return noting(_read_body([row for row in body if row != names], names), notes)


def with_columns(part: Part, rows: list[Row]) -> list[Part]:
    """This part, and the columns of these rows for whoever asks."""
    columns = read_rows([list(map(unwrap, row)) for row in rows])
    return [part, *(replace(column, aside=True) for column in columns if column.is_column)]


def split_at(sign: str, part: Part) -> list[Part]:
    rows = [entry.split(sign) for entry in part.entries]
    pieces = replace(part, name="", entries=list(filter(None, map(unwrap, chain(*rows)))))
    return [part] if part.aside else within(part.name, with_columns(pieces, rows))


def _read_body(rows: list[Row], header: Row) -> list[Part]:
    names = defaultdict(str, enumerate(header))
    cells = _columns(rows)
    # A few rows that run over, such as for a comma without quotes, make no column.
    width = 1 + max((n for n in cells if names[n] or len(cells[n]) * 10 > len(rows)), default=_MAX_COLUMNS)
    cells = {index: column for index, column in cells.items() if index < width}
    columns = sort_columns([Part(names[index], unmark(column)) for index, column in cells.items()])
    columns = noting(columns, note("overflowing", [_joined(row) for row in rows if any(row[width:])]))
    wanted = {index: column for index, column in zip(cells, columns, strict=True) if not column.aside}
    heights = [len(column.entries) for column in wanted.values()]
    if len(wanted) < (5 if header else 3) or (header and max(heights) < BOARD):
        return columns
    # Columns too short or too many to be lists of their own are only a layout.
    if not header and (max(heights) < BOARD or (len(heights) >= 5 and max(heights) - min(heights) <= 1)):
        entries = [cell for row in rows for index, cell in enumerate(row) if cell and index in wanted]
        grid = Part("", unmark(entries), (Sentence("lists.grid"), *columns[0].notes))
        return [grid, *(replace(column, aside=True) for column in columns)]
    return [*columns, together(list(wanted.values()))]


def sort_columns(columns: list[Part]) -> list[Part]:
    """Sets aside the columns of numbers, categories or explanations, if another one holds words."""
    kinds = [_kind(column) for column in columns]
    best = min(kinds, default=_Kind.WORDS)
    columns = [replace(c, is_column=True, aside=kind > best) for c, kind in zip(columns, kinds, strict=True)]
    return noting(columns, note("left_out", [each.name or taste(each) for each in columns if each.aside]))


def _kind(column: Part) -> _Kind:
    cells = column.entries
    if _holds_numbers(cells):
        return _Kind.NUMBERS
    if says_words(column.name):
        return _Kind.WORDS
    if (_repeats(cells) and len(set(cells)) < BOARD) or _mostly(map(_CODE.fullmatch, cells)):
        return _Kind.CODES
    if _mostly(len(cell) > MAX_LENGTH or cell.count(" ") > 3 or "://" in cell for cell in cells):
        return _Kind.PROSE
    return _Kind.DETAILS if says_details(column.name) or _repeats(cells) else _Kind.WORDS


def _start(rows: list[Row]) -> int:
    """Where the table begins, below any titles and export details."""
    top = [index for index, row in enumerate(rows[: _TOP * 10]) if any(row)][:_TOP]
    usual = Counter(_width(row) for row in rows if any(row)).most_common(1)[0][0]
    start = next((index for index in top if _may_start(rows[index], usual)), 0)
    for index in top[:-1]:
        above = rows[index - 1]
        row = rows[index]
        below = rows[index + 1]
        if index > start and len({*row} - {""}) == _width(row) >= usual and row != rows[start]:
            set_apart = _width(above) < (usual if index == start + 1 else 1)
            signs = set_apart, _known_share(row) == 1, any(map(says_words, row)), any(map(is_number, below))
            if sum(signs) >= 2 and not any(map(is_number, row)):
                return index
    return start


def _may_start(row: Row, usual_width: int) -> bool:
    # A lone cell is a title, unless it heads the words beside a column of row numbers that has no name.
    return _width(row) >= min(usual_width, 2) or (usual_width == 2 and says_words("".join(row[1:2])))


def _is_header(row: Row, below: list[Row]) -> bool:
    if not below:
        return False
    if _known_share(row) >= 0.5 or (len(below) >= BOARD and any(map(says_words, row))):
        return not any(map(is_number, row[1:]))
    columns = [(row[index] if index < len(row) else "", cells) for index, cells in _columns(below).items()]
    if over_numbers := [label for label, cells in columns if _holds_numbers(cells)]:
        return not any(map(str.isdigit, "".join(over_numbers)))
    return sum(stands_out(label, cells) for label, cells in columns if label) > _width(row) / 2 or any(
        label and _repeats(cells) and label not in cells and min(Counter(cells).values()) > 1
        for label, cells in columns
    )


def _columns(rows: list[Row]) -> dict[int, list[str]]:
    columns = defaultdict(list)
    for index, cell in chain(*map(enumerate, rows)):
        if cell:
            columns[index].append(cell)
    return dict(sorted(columns.items()))


def _holds_numbers(cells: Sequence[str]) -> bool:
    return len(cells) > 1 and _mostly(map(is_number, cells))


def _repeats(cells: Sequence[str]) -> bool:
    return len(cells) >= 4 and len(set(cells)) * 2 <= len(cells)


def _known_share(row: Row) -> float:
    return sum(is_known(cell) for cell in row if cell) / _width(row)


def _mostly(tests: Iterable[object]) -> bool:
    results = Counter(map(bool, tests))
    return results[True] > results[False] * 2


def _width(row: Row) -> int:
    return len(row) - row.count("")


def _joined(row: Row) -> str:
    return ", ".join(filter(None, row))

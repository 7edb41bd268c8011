"""Finds the words in rows of cells: under which header, in which columns, or all over a grid."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from spyroom.refusal import Refusal
from spyroom.sentences import Sentence
from spyroom.words.reader.entries import unmark
from spyroom.words.reader.headings import without_title
from spyroom.words.reader.labels import is_known, says_details, says_words, stands_out
from spyroom.words.reader.limits import BOARD, MAX_LENGTH
from spyroom.words.reader.notes import note
from spyroom.words.reader.parts import Part, together

Row = list[str]

_NUMBER = re.compile(r"[-+#(]?\d[\d.,:/ eET+-]*[%)Z]?")
_CODE = re.compile(r"[A-Za-z]{1,3}[-_]?\d+|[\da-f-]{16,}")
_TOP = 10
_MAX_COLUMNS = 10_000


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def read_table(rows: list[Row], *, headed: bool = False) -> list[Part]:
    """The parts of a table. `headed` is for formats that mark their first full row as a header."""
    notes: list[Sentence] = []
    used = {index for row in rows for index, cell in enumerate(row) if cell}
    if len(used) <= 1:
        entries = without_title(unmark(["".join(row) for row in rows]), notes)
        if headed and entries[:1] == next(([_joined(row)] for row in rows if any(row)), None):
            notes += note("header", [entries.pop(0)])
        return [Part("", entries, tuple(notes))]
    if len(used) > _MAX_COLUMNS:
        raise Refusal("too_large", "lists.too_wide", limit=_MAX_COLUMNS)
    start = _start(rows)
    notes += note("headings", [_joined(row) for row in rows[:start] if any(row)])
    body = [row for row in rows[start:] if any(row)]
    header: Row = []
    is_board = len(body) == 5 and all(_width(row) == 5 for row in body)
    if (headed and not is_board) or _is_header(body[0], body[1:]):
        header = body[0]
        body = [row for row in body if row != header]
        notes += note("header", [_joined(header)])
    return [part.noting(*notes) for part in _read_body(body, header)]


def _read_body(rows: list[Row], header: Row) -> list[Part]:
    names = defaultdict(str, enumerate(header))
    columns = word_columns(
        {index: Part(names[index], unmark(cells)) for index, cells in _columns(rows).items()}
    )
    parts = list(columns.values())
    if header or len(parts) < 2:
        return parts
    if len(parts) > 2 and _is_grid(parts):
        cells = [cell for row in rows for index, cell in enumerate(row) if cell and index in columns]
        return [Part("", unmark(cells), (Sentence("lists.grid"), *parts[0].notes))]
    if len(parts) > 2 and any(len(part.entries) >= BOARD for part in parts):
        parts.append(together(parts))
    no_header = note("no_header", [_joined(rows[0])])
    return [part.noting(*no_header) for part in parts]


def word_columns(columns: dict[int, Part]) -> dict[int, Part]:
    """The columns that hold words, and not numbers, categories or explanations."""
    doubts = {index: _doubt(column) for index, column in columns.items()}
    least = min(doubts.values(), default=0)
    others = [column for index, column in columns.items() if doubts[index] > least]
    notes = note("left_out", [column.name or f"{', '.join(column.entries[:3])}…" for column in others])
    return {index: column.noting(*notes) for index, column in columns.items() if doubts[index] == least}


def _doubt(column: Part) -> int:
    """How unlike a column of words this is, from 0 up."""
    cells = column.entries
    if _holds_numbers(cells):
        return 5
    if says_words(column.name):
        return 0
    if (_repeats(cells) and len(set(cells)) < BOARD) or _mostly(
        bool(_CODE.fullmatch(cell)) for cell in cells
    ):
        return 4
    if _mostly(len(cell) > MAX_LENGTH or cell.count(" ") > 3 or "://" in cell for cell in cells):
        return 3
    return says_details(column.name) + _repeats(cells)


def _start(rows: list[Row]) -> int:
    """Where the table begins, below any titles and export details."""
    top = [index for index, row in enumerate(rows[: _TOP * 10]) if any(row)][:_TOP]
    widths = Counter(_width(row) for row in rows if any(row))
    usual = widths.most_common(1)[0][0]
    start = next((index for index in top if _may_start(rows[index], usual)), 0)
    for index in top[:-1]:
        row = rows[index]
        if index <= start or _width(row) < usual or row == rows[start] or any(map(is_number, row)):
            continue
        signs = [not any(rows[index - 1]), _known_share(row) == 1, any(map(says_words, row))]
        if sum(signs) >= 2 and len(set(filter(None, row))) == _width(row):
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
    if numbers := [label for label, cells in columns if _holds_numbers(cells) and len(cells) > 1]:
        return not any(any(map(str.isdigit, label)) for label in numbers)
    return all(stands_out(label, cells) for label, cells in columns if label) or any(
        label and _repeats(cells) and label not in cells and min(Counter(cells).values()) > 1
        for label, cells in columns
    )


def _is_grid(columns: list[Part]) -> bool:
    """Whether the columns are only a layout: full, in one script, and too short or too many to be lists."""
    heights = [len(column.entries) for column in columns]
    scripts = {Counter(map(_script, column.entries[:50])).most_common(1)[0][0] for column in columns}
    return len(scripts) == 1 and (
        max(heights) < BOARD or (len(columns) >= 5 and max(heights) - min(heights) <= 1)
    )


def _script(cell: str) -> str:
    script = unicodedata.name(cell[0], "").partition(" ")[0]
    return "CJK" if script in ("HIRAGANA", "KATAKANA") else script if cell[0].isalpha() else "LATIN"


def _columns(rows: list[Row]) -> dict[int, list[str]]:
    columns = defaultdict(list)
    for row in rows:
        for index, cell in enumerate(row):
            if cell:
                columns[index].append(cell)
    return dict(sorted(columns.items()))


def _holds_numbers(cells: Sequence[str]) -> bool:
    return _mostly(map(is_number, cells))


def _repeats(cells: Sequence[str]) -> bool:
    return len(cells) >= 4 and len(set(cells)) * 2 <= len(cells)


def _known_share(row: Row) -> float:
    return sum(is_known(cell) for cell in row if cell) / _width(row)


def _mostly(tests: Iterable[bool]) -> bool:
    results = Counter(tests)
    return results[True] > results[False] * 2


def _width(row: Row) -> int:
    return len(row) - row.count("")


def _joined(row: Row) -> str:
    return ", ".join(filter(None, row))

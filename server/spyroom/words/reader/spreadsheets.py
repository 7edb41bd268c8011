"""Finds the words in rows of cells: in which columns, or all over a grid."""

import re
from collections import defaultdict
from dataclasses import replace
from itertools import chain

from spyroom.refusal import Refusal
from spyroom.sentences import Sentence
from spyroom.words.reader.entries import unmark, unwrap
from spyroom.words.reader.headers import is_header, looks_like_header, start_of, width
from spyroom.words.reader.headings import is_heading, without_title
from spyroom.words.reader.kinds import Kind, kind_of
from spyroom.words.reader.limits import BOARD
from spyroom.words.reader.notes import note
from spyroom.words.reader.parts import Cells, Part, noting, taste, together, within
from spyroom.words.reader.separators import with_dashes_as
from spyroom.words.reader.tables import Row

_TOTAL = re.compile(r"(?:grand )?(?:totale?|sum|summe|gesamt):?(?:, [\d.,]+)+", re.IGNORECASE)
_MAX_COLUMNS = 10_000


def read_rows(rows: list[Row], header: bool | None = None, *, may_be_grid: bool = True) -> list[Part]:
    """The parts of a table. Whether its first full row is a header is guessed, unless `header` says."""
    notes: list[Sentence] = []
    used = used_columns(rows)
    if used <= 1:
        entries = without_title(unmark(["".join(row) for row in rows]), notes, header)
        return [Part("", entries, tuple(notes))]
    if used > _MAX_COLUMNS:
        raise Refusal("too_large", "lists.too_wide", limit=_MAX_COLUMNS)
    start = start_of(rows, header)
    body = [row for row in rows[start:] if any(row)]
    totals = [body.pop()] if len(body) > 2 and _TOTAL.fullmatch(_joined(body[-1])) else []
    first, *rest = body
    sections = list(filter(_is_section, rest))
    rest = [row for row in rest if not _is_section(row)]
    notes += note("headings", [_joined(row) for row in rows[:start] + sections + totals if any(row)])
    below = {
        index: list(cells.values())
        for index, cells in _columns([row for row in rest if row != first]).items()
    }
    known = is_header(first, below) if header is None else header
    names = first if (looks_like_header(first, below) if known is None else known) else []
    notes += note("header" if names else "no_header", [_joined(first)])
    parts = _read_body([row for row in (first, *rest) if row != names], names, may_be_grid)
    return noting((replace(part, header_is_known=known is not None) for part in parts), notes)


def used_columns(rows: list[Row]) -> int:
    return len({index for row in rows for index, cell in enumerate(row) if cell})


def with_columns(part: Part, rows: list[Row], header: bool | None) -> list[Part]:
    """This part, and the columns of these rows for whoever asks."""
    columns = read_rows(rows, header) if len(rows) > 1 else []
    return [part, *(replace(column, aside=True) for column in columns if column.is_column)]


def in_pieces(rows: list[Row], header: bool | None) -> list[Part]:
    """Of lines that were split at a sign that a person named."""
    filled = [row for row in rows if any(row)]
    notes = note("header", [_joined(filled.pop(0))] if header and len(filled) > 1 else [])
    return with_columns(Part("", list(filter(None, chain(*filled))), tuple(notes)), rows, header)


def split_parts(parts: list[Part], sign: str | None) -> list[Part]:
    """For the formats whose entries are known before they are split."""
    if not sign:
        return parts
    split = []
    for number, part in enumerate(parts):
        rows = [list(map(unwrap, with_dashes_as(sign, entry).split(sign))) for entry in part.entries]
        pieces = [replace(each, table=str(number or "")) for each in in_pieces(rows, None)]
        split += [replace(part, cells={})] if part.aside else noting(within(part.name, pieces), [*part.notes])
    return split


def sort_columns(columns: list[Part]) -> list[Part]:
    """Sets aside the columns of numbers, categories or explanations, if another one holds words."""
    kinds = [kind_of(column.name, column.entries) for column in columns]
    best = min(kinds, default=Kind.WORDS)
    columns = [replace(c, holds=kind, aside=kind > best) for c, kind in zip(columns, kinds, strict=True)]
    return noting(columns, note("left_out", [each.name or taste(each) for each in columns if each.aside]))


def _read_body(rows: list[Row], header: Row, may_be_grid: bool = False) -> list[Part]:
    # A few rows that run over, such as for a comma without quotes, make no column.
    longest = sorted(map(len, rows), reverse=True)
    most = max([len(header), *longest[len(rows) // 10 :][:1]])
    cells = _columns([row[:most] for row in rows])
    notes = note("overflowing", [_joined(row) for row in rows if any(row[most:])])
    if blocks := _blocks(header, cells):
        return noting(_stacked(blocks, header, rows), notes)
    names = defaultdict(str, enumerate(header))
    columns = noting(sort_columns([_column(names[index], each) for index, each in cells.items()]), notes)
    wanted = {index: column for index, column in zip(cells, columns, strict=True) if not column.aside}
    heights = [len(column.entries) for column in wanted.values()]
    if len(wanted) < (5 if header else 3) or (header and max(heights) < BOARD):
        return columns
    # Columns too short or too many to be lists of their own are only a layout.
    is_even = len(heights) >= 5 and max(heights) - min(heights) <= 1
    if may_be_grid and not header and (is_even or max(heights) <= min(3 * len(heights), BOARD - 1)):
        entries = [cell for row in rows for index, cell in enumerate(row) if cell and index in wanted]
        grid = Part("", unmark(entries), (Sentence("lists.grid"), *columns[0].notes))
        return [grid, *(replace(column, aside=True) for column in columns)]
    return [*columns, together(list(wanted.values()))]


def _blocks(header: Row, cells: dict[int, Cells]) -> list[list[int]]:
    """The columns of each table, where several with the same header stand side by side."""
    named = [index for index, name in enumerate(header) if name and index in cells]
    size = len({header[index] for index in named}) or 1
    blocks = [named[start : start + size] for start in range(0, len(named), size)]
    return blocks if len(blocks) > 1 == len({tuple(header[at] for at in block) for block in blocks}) else []


def _stacked(blocks: list[list[int]], header: Row, rows: list[Row]) -> list[Part]:
    """The tables as one, and each of them for whoever asks. What stands between them is their titles."""
    names = [header[index] for index in blocks[0]]
    tables = [[["".join(row[at : at + 1]) for at in block] for row in rows] for block in blocks]
    named = set(chain(*blocks))
    titles = [cell for row in rows for at, cell in enumerate(row) if cell and at not in named]
    single = [
        replace(column, name=f"{column.name} {number}", table=str(number), aside=True)
        for number, table in enumerate(tables, 1)
        for column in _read_body(table, names)
    ]
    return noting([*_read_body(list(chain(*tables)), names), *single], note("headings", titles))


def _column(name: str, cells: Cells) -> Part:
    bare = {row: cell for row, cell in zip(cells, unmark(list(cells.values())), strict=True) if cell}
    return Part(name, list(bare.values()), cells=bare)


def _columns(rows: list[Row]) -> dict[int, Cells]:
    columns = defaultdict[int, dict[int, str]](dict)
    for number, row in enumerate(rows):
        for index, cell in enumerate(row):
            if cell:
                columns[index][number] = cell
    return dict(sorted(columns.items()))


def _is_section(row: Row) -> bool:
    return width(row) == 1 and is_heading(row[0])


def _joined(row: Row) -> str:
    return ", ".join(filter(None, row))

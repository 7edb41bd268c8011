"""Parses text that is a table. Quotes and empty cells are the business of `csv`."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from io import StringIO

from spyroom.words.reader.entries import clean, unwrap
from spyroom.words.reader.limits import MAX_BYTES

Row = list[str]

DELIMITERS = "\t|;,"
MARKDOWN = re.compile(r"^ *+\|? *+:?-{2,}+:? *+\|", re.MULTILINE)
_EXCEL_HINT = re.compile(r'\A(?:(?:#+ |// ).*\n|\s)*?"?sep=(.)"?\n', re.IGNORECASE)
_NO_ROW = re.compile(r"^(?:(?:#+|//)(?: (?![,;|\t]).*)?|(?=[-|: ]*--)[-|: ]*)(?:\n|\Z)", re.MULTILINE)
_REGULAR = 0.7

csv.field_size_limit(4 * MAX_BYTES)


def parse_table(text: str, delimiters: Sequence[str] = DELIMITERS) -> tuple[list[Row], str] | None:
    """The rows and their delimiter, if one gives most rows the same number of cells."""
    if named := _EXCEL_HINT.match(text):
        text, delimiters = text[named.end() :], named[1]
    is_markdown = MARKDOWN.search(text)
    text = _NO_ROW.sub("", text)
    if is_markdown and "|" in delimiters:
        return split_rows(text.split("\n"), "|"), "|"
    found = {each: rows for each in delimiters if each in text and (rows := _strictly(text, each))}
    # A delimiter that a space follows is more likely the comma of "Smith, Anna".
    best = max(found, key=lambda each: (regularity(found[each]), f"{each} " not in text), default=None)
    if best is None or regularity(found[best]) < _REGULAR:
        return None
    return _cleaned(found[best]), best


def parse_column(text: str) -> list[Row] | None:
    """A table of one column shows itself only by a cell in quotes that spans lines."""
    rows = _strictly(text, ",") if re.search(r'(?m)^"[^"\n]+\n[^"]{1,200}"$', text) else []
    return _cleaned(rows) if rows and all(len(row) < 2 for row in rows) else None


def split_rows(lines: list[str], delimiter: str) -> list[Row]:
    """A stray quote would swallow the lines after it, so then quotes get no meaning."""
    return _cleaned(_strictly("\n".join(lines), delimiter) or [line.split(delimiter) for line in lines])


def regularity(rows: list[Row]) -> float:
    """The share of the rows that have the usual number of cells, if that is several. Titles do not count."""
    widths = [len(row) for row in rows if any(row)]
    titles = next((at for at, width in enumerate(widths) if width > 1), 0)
    widths = widths[titles:] if titles * 2 <= len(widths) else widths
    width, usual = Counter(widths).most_common(1)[0] if widths else (0, 0)
    return usual / len(widths) if width > 1 and usual > 1 else 0


def _strictly(text: str, delimiter: str) -> list[Row]:
    try:
        return list(
            csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != " ", strict=True)
        )
    except (csv.Error, ValueError):
        return []


def _cleaned(rows: list[Row]) -> list[Row]:
    return [[cell and (clean(cell) if cell[0] == '"' else unwrap(cell)) for cell in row] for row in rows]

"""Reads plain text: one entry a line, entries with separators between them, or a table."""

import re
from collections import Counter
from dataclasses import replace
from itertools import chain

from spyroom.sentences import Sentence
from spyroom.words.reader.entries import clean, unmark, unwrap
from spyroom.words.reader.headings import content_lines, without_title
from spyroom.words.reader.limits import BOARD, MAX_LENGTH
from spyroom.words.reader.notes import note
from spyroom.words.reader.parts import Part, noting
from spyroom.words.reader.separators import NEXT_NUMBER, SPACE, find_separator, split_rows
from spyroom.words.reader.spreadsheets import is_number, read_rows, with_columns

_EXCEL_HINT = re.compile(r'\A\s*"?sep=."?\n', re.IGNORECASE)
_TABLE_RULE = re.compile(r"^ *\|? *:?-{2,}:? *\|", re.MULTILINE)
_AND = re.compile(r"(?:^| )(?:and|und|et|y) ")
_BETWEEN = re.compile(r"[,;\t，、]")


def read_typed(text: str, header: bool | None) -> list[Part]:
    """A line is a card, and commas separate. Tabs on most lines come from a spreadsheet."""
    lines = [line for line in text.split("\n") if line.strip()]
    is_table = sum("\t" in line for line in lines) * 2 > len(lines) > 1
    rows = split_rows(lines, "\t") if is_table else [[line] for line in lines]
    loose = "\n".join(row[0] for row in rows if len(row) == 1)
    words = list(filter(None, map(clean, re.split(r"[\n\t,，、،]", loose))))
    parts = read_rows([[*map(clean, row)] for row in rows if row[1:]], header) if is_table else [Part("", [])]
    return [replace(part, entries=part.entries + words) for part in parts]


def read_text(text: str, header: bool | None = None) -> list[Part]:
    notes: list[Sentence] = []
    lines = content_lines(_EXCEL_HINT.sub("", text), notes)
    separator, is_clear = find_separator(lines)
    if not is_clear:
        whole = _one_a_line(lines, notes, header, bool(separator))
        return with_columns(whole, split_rows(whole.entries, separator) if separator else [])
    rows = [[unwrap(cell) for cell in row] for row in split_rows(lines, separator)]
    filled = [row for row in rows if any(row)]
    if (sign := separator.strip(" ")) not in ("", separator):
        notes += note("split_lines", list(filter(re.compile(f"(?!.*{separator}).*{sign}").match, lines)))
    if not (header and len(filled) > 1) and _is_running_text(lines, filled, separator):
        return noting([_running_text([list(filter(None, row)) for row in filled], separator)], notes)
    # Markdown needs a header, so a board written in it has its first row there.
    if header is None and _TABLE_RULE.search(text) and sum(map(bool, chain(*filled))) != BOARD:
        header = True
    return noting(read_rows(rows, header), notes)


def _one_a_line(lines: list[str], notes: list[Sentence], header: bool | None, in_doubt: bool) -> Part:
    lines = [line.strip(",; \t，、") for line in lines]
    runs = {line: [*filter(None, map(str.strip, _BETWEEN.split(line)))] for line in lines if _is_run(line)}
    entries = without_title([entry for line in lines for entry in runs.get(line, [line])], notes, header)
    entries = list(filter(None, map(unwrap, entries)))
    whole = [entry for entry in entries if (in_doubt or _BETWEEN.search(entry)) and len(entry) <= MAX_LENGTH]
    return Part("", entries, (*notes, *note("split_lines", list(runs)), *note("kept_whole", whole)))


def _is_run(line: str) -> bool:
    """Whether a line among single entries holds several, and is neither a phrase nor a sentence."""
    pieces = len(_BETWEEN.split(line))
    return "\t" in line or (len(line) > MAX_LENGTH and pieces > 3 and len(line.split()) <= 2 * pieces)


def _running_text(filled: list[list[str]], separator: str) -> Part:
    spaced = separator == SPACE
    wrapped = len(filled) > 1
    notes = [Sentence("lists.split_at_spaces" if spaced else "lists.wrapped")] if spaced or wrapped else []
    if wrapped and len(filled[0]) <= (4 if spaced else 1) and len(filled[0]) * 2 < len(filled[1]):
        notes += note("headings", [" ".join(filled.pop(0))])
    cells = [cell.split(";") if separator == "," else [cell] for cell in chain(*filled)]
    entries = unmark([piece.strip() for piece in chain(*cells)])
    if entries and not spaced:
        entries[-1:] = _last_entries(entries[-1], notes)
    return Part("", list(filter(None, map(unwrap, entries))), tuple(notes))


def _is_running_text(lines: list[str], filled: list[list[str]], separator: str) -> bool:
    """Whether the lines just wrap, so that a word's column means nothing."""
    if sum(len(row) > 1 for row in filled) < 2 or separator in (SPACE, NEXT_NUMBER):
        return True
    if len(filled) == 2 and len(filled[0]) != len(filled[1]):
        return True
    if sum(any(map(is_number, row)) for row in filled) > len(filled) * 0.8:
        return False
    if sum(", " in line and line.endswith(",") for line in lines) > len(filled) / 2:
        return True
    widths = Counter(len(row) for row in filled[:-1])
    width, usual = widths.most_common(1)[0]
    has_gaps = sum("" in row[:-1] for row in filled) > len(filled) / 5
    return usual < widths.total() * 0.7 and (width > 3 or len(filled) < 8) and not has_gaps


def _last_entries(last: str, notes: list[Sentence]) -> list[str]:
    """A sentence ends "otter, and kite" or "otter and kite", but "Trinidad and Tobago" is a name."""
    entry = last.removesuffix("。") if last.count(".") > 1 else last.rstrip(".。")
    pieces = _AND.split(entry, 1)
    is_name = entry == last and entry[:1].isupper()
    notes += note("kept_whole" if is_name else "last_and", [entry] if len(pieces) > 1 else [])
    return [entry] if is_name else pieces

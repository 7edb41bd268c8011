"""Reads plain text: one entry a line, entries with separators between them, or a table."""

import re
from collections import Counter

from spyroom.sentences import Sentence
from spyroom.words.reader.entries import unmark, unwrap
from spyroom.words.reader.headings import content_lines, without_title
from spyroom.words.reader.limits import MAX_LENGTH
from spyroom.words.reader.notes import note
from spyroom.words.reader.parts import Part
from spyroom.words.reader.separators import NEXT_NUMBER, SPACE, find_separator, split_rows
from spyroom.words.reader.tables import is_number, read_table

_EXCEL_HINT = re.compile(r'\A\s*"?sep=."?\n', re.IGNORECASE)
_TABLE_RULE = re.compile(r"^ *\|? *:?-{2,}:? *\|", re.MULTILINE)
_AND = re.compile(r"(?:^| )(?:and|und|et|y) ")
_INNER_SEPARATOR = re.compile(r"[,;\t，、]")


def read_text(text: str) -> list[Part]:
    notes: list[Sentence] = []
    lines = content_lines(_EXCEL_HINT.sub("", text), notes)
    separator = find_separator(lines)
    if separator is None:
        parts = [_one_a_line(lines)]
    else:
        parts = _separated(lines, separator, ruled=bool(_TABLE_RULE.search(text)))
    return [part.noting(*notes) for part in parts]


def _one_a_line(lines: list[str]) -> Part:
    notes: list[Sentence] = []
    entries: list[str] = []
    split, whole = [], []
    for line in (line.strip(",; \t，、") for line in lines):
        pieces = _INNER_SEPARATOR.split(line)
        if len(pieces) > 1 and _is_run(line, pieces):
            split.append(line)
            entries += filter(None, map(str.strip, pieces))
        else:
            entries.append(line)
            if len(pieces) > 1 and len(line) <= MAX_LENGTH:
                whole.append(line)
    entries = without_title(entries, notes)
    notes += note("split_lines", split) + note("kept_whole", entries if _may_be_grid(entries) else whole)
    return Part("", [entry for entry in map(unwrap, entries) if entry], tuple(notes))


def _may_be_grid(entries: list[str]) -> bool:
    """Two or three words on every line read just like a list of phrases, so the preview has to say."""
    widths = {len(entry.split()) for entry in entries[:-1]}
    return len(entries) > 4 and len(widths) == 1 and widths != {1}


def _is_run(line: str, pieces: list[str]) -> bool:
    """Whether a line among single entries holds several, and is neither a phrase nor a sentence."""
    return "\t" in line or (
        len(line) > MAX_LENGTH and len(pieces) > 3 and len(line.split()) <= 2 * len(pieces)
    )


def _separated(lines: list[str], separator: str, *, ruled: bool) -> list[Part]:
    rows = [[unwrap(cell) for cell in row] for row in split_rows(lines, separator)]
    if not _is_running_text(lines, rows, separator):
        return read_table(rows, headed=ruled)
    filled = [cells for row in rows if (cells := [cell for cell in row if cell])]
    notes = []
    if separator == SPACE:
        notes.append(Sentence("lists.split_at_spaces"))
    elif len(filled) > 1:
        notes.append(Sentence("lists.wrapped"))
    if len(filled) > 1 and _is_title(filled[0], filled[1:], separator):
        notes += note("headings", [" ".join(filled.pop(0))])
    entries = [cell for row in filled for cell in row]
    if separator == ",":
        entries = [piece.strip() for entry in entries for piece in entry.split(";")]
    entries = unmark(entries)
    if entries and separator != SPACE:
        entries[-1:] = _last_entries(_without_full_stop(entries[-1]), notes)
    return [Part("", [entry for entry in map(unwrap, entries) if entry], tuple(notes))]


def _is_running_text(lines: list[str], rows: list[list[str]], separator: str) -> bool:
    """Whether the lines just wrap, so that a word's column means nothing."""
    filled = [row for row in rows if any(row)]
    if sum(len(row) > 1 for row in filled) < 2 or separator in (SPACE, NEXT_NUMBER):
        return True
    if sum(any(map(is_number, row)) for row in filled) > len(filled) * 0.8:
        return False
    if sum(", " in line and line.endswith(",") for line in lines) > len(filled) / 2:
        return True
    widths = Counter(len(row) for row in filled[:-1])
    width, usual = widths.most_common(1)[0]
    return usual < widths.total() * 0.7 and (width > 3 or len(filled) < 8) and not _has_gaps(filled)


def _has_gaps(rows: list[list[str]]) -> bool:
    return sum("" in row[:-1] for row in rows) > len(rows) / 5


def _is_title(first: list[str], rest: list[list[str]], separator: str) -> bool:
    if separator == SPACE:
        return len(first) <= 4 and len(first) * 2 < len(rest[0])
    return len(first) == 1 and len(rest[0]) > 2


def _last_entries(entry: str, notes: list[Sentence]) -> list[str]:
    """A list written as a sentence ends "otter, and kite" or "otter and kite"."""
    pieces = _AND.split(entry)
    if len(pieces) == 2:
        notes += note("last_and", [entry])
        return pieces
    return [entry]


def _without_full_stop(entry: str) -> str:
    return entry.removesuffix("。") if entry.count(".") > 1 else entry.rstrip(".。")

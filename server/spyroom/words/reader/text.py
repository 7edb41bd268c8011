"""Reads plain text: one entry a line, entries with separators between them, or a table."""

import re
from collections import Counter
from itertools import chain

from spyroom.sentences import Sentence
from spyroom.words.reader.entries import unmark, unwrap
from spyroom.words.reader.headings import content_lines, without_title
from spyroom.words.reader.limits import BOARD, MAX_LENGTH
from spyroom.words.reader.notes import note
from spyroom.words.reader.parts import Part
from spyroom.words.reader.separators import NEXT_NUMBER, SPACE, find_separator, split_rows
from spyroom.words.reader.spreadsheets import is_number, read_rows

_EXCEL_HINT = re.compile(r'\A\s*"?sep=."?\n', re.IGNORECASE)
_TABLE_RULE = re.compile(r"^ *\|? *:?-{2,}:? *\|", re.MULTILINE)
_AND = re.compile(r"(?:^| )(?:and|und|et|y) ")
_INNER_SEPARATOR = re.compile(r"[,;\t，、]")


def read_text(text: str, header: bool | None = None) -> list[Part]:
    notes: list[Sentence] = []
    lines = content_lines(_EXCEL_HINT.sub("", text), notes)
    if not (separator := find_separator(lines)):
        return [_one_a_line(lines, header).noting(*notes)]
    rows = [[unwrap(cell) for cell in row] for row in split_rows(lines, separator)]
    filled = [row for row in rows if any(row)]
    if not (header and len(filled) > 1) and _is_running_text(lines, filled, separator):
        return [_running_text([list(filter(None, row)) for row in filled], separator).noting(*notes)]
    # Markdown needs a header, so a board written in it has its first row there.
    if header is None and _TABLE_RULE.search(text) and sum(map(bool, chain(*filled))) != BOARD:
        header = True
    return [part.noting(*notes) for part in read_rows(rows, header)]


def _one_a_line(lines: list[str], header: bool | None) -> Part:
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
    entries = without_title(entries, notes, header)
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


def _running_text(filled: list[list[str]], separator: str) -> Part:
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
        entries[-1:] = _last_entries(entries[-1], notes)
    return Part("", [entry for entry in map(unwrap, entries) if entry], tuple(notes))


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


def _is_title(first: list[str], rest: list[list[str]], separator: str) -> bool:
    if separator == SPACE:
        return len(first) <= 4 and len(first) * 2 < len(rest[0])
    return len(first) == 1 and len(rest[0]) > 2


def _last_entries(last: str, notes: list[Sentence]) -> list[str]:
    """A sentence ends "otter, and kite" or "otter and kite", but "Trinidad and Tobago" is a name."""
    entry = last.removesuffix("。") if last.count(".") > 1 else last.rstrip(".。")
    pieces = _AND.split(entry, 1)
    is_name = entry == last and entry[:1].isupper()
    notes += note("kept_whole" if is_name else "last_and", [entry] if len(pieces) > 1 else [])
    return [entry] if is_name else pieces

"""Reads text: as a table if it is one, and else as lines, or as entries with separators between them."""

import re
from dataclasses import replace
from itertools import chain

from spyroom.sentences import Sentence
from spyroom.words.reader.alternation import in_groups, lines_of_an_entry
from spyroom.words.reader.choices import Choices
from spyroom.words.reader.entries import clean, unmark, unwrap
from spyroom.words.reader.headings import content_lines, without_title
from spyroom.words.reader.limits import BOARD, MAX_LENGTH
from spyroom.words.reader.notes import note
from spyroom.words.reader.parts import Part, noting
from spyroom.words.reader.separators import (
    NEXT_NUMBER,
    SPACE,
    divided,
    divides_before,
    find_separator,
    unfolded,
    with_dashes_as,
)
from spyroom.words.reader.spreadsheets import in_pieces, read_rows, with_columns
from spyroom.words.reader.tables import MARKDOWN, Row, parse_column, parse_table, regularity, split_rows

_AND = re.compile(r"(?:^| )(?:and|und|et|y) ")
_BETWEEN = re.compile(r"[,;\t，、]")


def read_typed(text: str, choices: Choices) -> list[Part]:
    """A line is a card, and commas separate. Tabs on most lines come from a spreadsheet."""
    if choices.split or (choices.lines or 1) > 1:
        return read_text(text, choices)
    lines = [line for line in unfolded(text.split("\n"), "\t") if line.strip()]
    if not sum("\t" in line for line in lines) * 2 > len(lines) > 1:
        return [Part("", _as_typed(lines[bool(choices.header) :]), header_is_known=True)]
    rows = split_rows(lines, "\t")
    below = _as_typed([row[0] for row in rows if len(row) == 1])
    parts = read_rows([row for row in rows if row[1:]], choices.header)
    return [replace(part, entries=part.entries + below) for part in parts]


def read_text(text: str, choices: Choices) -> list[Part]:
    header = choices.header
    if choices.split:
        return in_pieces(_split_at(choices.split, text), header)
    if not choices.lines and (rows := _table_in(text)):
        # Markdown needs a header, so a board written in it has its first row there.
        if header is None and MARKDOWN.search(text) and sum(map(bool, chain(*rows))) != BOARD:
            header = True
        return read_rows(rows, header)
    notes: list[Sentence] = []
    lines = content_lines(text, notes)
    if (height := choices.lines or lines_of_an_entry(lines)) > 1:
        return noting(in_groups(lines, height, choices), notes)
    if choices.lines:
        entries = without_title(list(map(unwrap, lines)), notes, header)
        return [Part("", entries, tuple(notes))]
    return _read_loosely(lines, notes, header)


def _as_typed(lines: list[str]) -> list[str]:
    return list(filter(None, map(clean, re.split(r"[\n\t,，、،]", "\n".join(lines)))))


def _split_at(sign: str, text: str) -> list[Row]:
    text = "\n".join(unfolded(with_dashes_as(sign, text).split("\n"), re.escape(sign)))
    if len(sign) == 1 and (table := parse_table(text, sign)):
        return table[0]
    return [list(map(unwrap, line.split(sign))) for line in content_lines(text, [])]


def _table_in(text: str) -> list[Row] | None:
    """Bullets, labels, a list that wraps at its commas and another sign before them all make loose text."""
    if not (table := parse_table(text)):
        return parse_column(text)
    rows, delimiter = table
    lines = [line.strip(" ") for line in text.split("\n")[:300] if line.strip()]
    bare = list(filter(None, content_lines("\n".join(lines), [])))
    is_marked = len(set(bare) - set(lines)) * 2 > len(lines)
    return None if is_marked or _wraps(lines) or divides_before(delimiter, bare or lines) else rows


def _wraps(lines: list[str]) -> bool:
    """Whether the lines end in the comma and space that stand between their entries."""
    ended = [line for line in lines if line.endswith(",")]
    return sum(line.count(", ") == line.count(",") - 1 > 0 and '"' not in line for line in ended) * 2 > len(
        lines
    )


def _read_loosely(lines: list[str], notes: list[Sentence], header: bool | None) -> list[Part]:
    separator, is_clear = find_separator(lines)
    if not is_clear:
        whole = _one_a_line(lines, notes, header, bool(separator))
        return with_columns(whole, divided(whole.entries, separator) if separator else [], None)
    lines = unfolded(lines, separator)
    rows = divided(lines, separator)
    filled = [row for row in rows if any(row)]
    if (sign := separator.strip(" ")) not in ("", separator):
        notes += note("split_lines", list(filter(re.compile(f"(?!.*{separator}).*{sign}").match, lines)))
    if not (header and len(filled) > 1) and _is_running_text(lines, filled, separator):
        return noting([_running_text([list(filter(None, row)) for row in filled], separator)], notes)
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


def _is_running_text(lines: list[str], filled: list[Row], separator: str) -> bool:
    """Whether the lines just wrap, so that a word's column means nothing."""
    widths = sorted(len(row) for row in filled if row[1:])
    if len(widths) < 2 or separator in (SPACE, NEXT_NUMBER) or _wraps(list(filter(None, lines))):
        return True
    is_wide = widths[len(widths) // 2] > 3 and len(separator) == 1 and separator != "\t"
    return regularity(filled) < 0.7 and (is_wide or len(filled) < 8)


def _last_entries(last: str, notes: list[Sentence]) -> list[str]:
    """A sentence ends "otter, and kite" or "otter and kite", but "Trinidad and Tobago" is a name."""
    entry = last.removesuffix("。") if last.count(".") > 1 else last.rstrip(".。")
    pieces = _AND.split(entry, 1)
    is_name = entry == last and entry[:1].isupper()
    notes += note("kept_whole" if is_name else "last_and", [entry] if len(pieces) > 1 else [])
    return [entry] if is_name else pieces

"""Reads the sheets of a workbook."""

from itertools import chain

from spyroom.words.reader.alternation import in_groups, lines_of_an_entry
from spyroom.words.reader.choices import Choices
from spyroom.words.reader.notes import note
from spyroom.words.reader.office import Workbook
from spyroom.words.reader.parts import Part, are_remarks, noting, within
from spyroom.words.reader.spreadsheets import read_rows, split_parts, used_columns
from spyroom.words.reader.tables import Row


def read_workbook(workbook: Workbook, choices: Choices) -> list[Part]:
    found = {
        name: _read_sheet(rows, choices) for name, rows in workbook.sheets.items() if any(map(any, rows))
    }
    wanted = {name: parts for name, parts in found.items() if not are_remarks(name, parts)} or found
    notes = note("hidden_sheets", workbook.hidden)
    notes += note("left_out", [name for name in found if name not in wanted])
    return noting(chain(*(within(name if len(wanted) > 1 else "", it) for name, it in wanted.items())), notes)


def _read_sheet(rows: list[Row], choices: Choices) -> list[Part]:
    if used_columns(rows) == 1 and not choices.split:
        lines = ["".join(row) for row in rows]
        if (height := choices.lines or lines_of_an_entry(lines)) > 1:
            return in_groups(lines, height, choices)
    return split_parts(read_rows(rows, choices.header), choices.split)

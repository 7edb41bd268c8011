"""Reads the sheets of an xlsx file."""

from io import BytesIO
from itertools import chain

from spyroom.refusal import Refusal
from spyroom.words.reader.entries import clean
from spyroom.words.reader.limits import MAX_PARTS
from spyroom.words.reader.notes import note
from spyroom.words.reader.parts import Part, are_remarks, noting, within
from spyroom.words.reader.spreadsheets import Row, read_rows
from spyroom.words.reader.xlsx_guard import MAX_CELLS, vetted


def read_workbook(data: bytes, header: bool | None) -> list[Part]:
    try:
        sheets, hidden = _load(vetted(data))
    except (Refusal, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # A panic in calamine is not an Exception.
        raise Refusal("invalid", "lists.broken_xlsx") from error
    found = {name: read_rows(rows, header) for name, rows in sheets.items() if any(map(any, rows))}
    wanted = {name: parts for name, parts in found.items() if not are_remarks(name, parts)} or found
    notes = note("hidden_sheets", hidden) + note("left_out", [name for name in found if name not in wanted])
    return noting(chain(*(within(name if len(wanted) > 1 else "", it) for name, it in wanted.items())), notes)


def _load(data: bytes) -> tuple[dict[str, list[Row]], list[str]]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    sheets = {}
    hidden = []
    cells = 0
    with CalamineWorkbook.from_filelike(BytesIO(data)) as workbook:
        if len(workbook.sheet_names) > MAX_PARTS:
            raise Refusal("too_large", "lists.too_many_parts", limit=MAX_PARTS)
        for about in workbook.sheets_metadata:
            if about.visible != SheetVisibleEnum.Visible:
                hidden.append(about.name)
                continue
            sheet = workbook.get_sheet_by_name(about.name)
            cells += sheet.height * sheet.width
            if cells > MAX_CELLS:
                raise Refusal("too_large", "lists.xlsx_too_spread")
            if sheet.height:
                sheets[about.name] = [[_shown(value) for value in row] for row in sheet.iter_rows()]
    return sheets, hidden


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    return f"{value:.15g}" if isinstance(value, float) else clean(str(value)) if value != "" else ""

"""Opens workbooks (xlsx, ods and xls) and Word's documents."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from itertools import chain

from spyroom.refusal import Refusal
from spyroom.words.reader.entries import clean
from spyroom.words.reader.limits import MAX_BYTES, MAX_PARTS
from spyroom.words.reader.tables import Row
from spyroom.words.reader.zip_guard import MAX_CELLS, vetted

_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
# Of xls, but also of doc and of any xlsx with a password.
_OLD_CONTAINER = b"\xd0\xcf\x11\xe0"


@dataclass(frozen=True, slots=True)
class Workbook:
    sheets: dict[str, list[Row]]
    hidden: list[str]


def open_office_file(data: bytes) -> Workbook | str | None:
    """A workbook, a document's text, or None if it is neither."""
    if data.startswith(_OLD_CONTAINER):
        with _refusing_as("lists.other_office"):
            return _workbook(data)
    if not data.startswith(_ZIP):
        return None
    with _refusing_as("lists.broken_xlsx"):
        packed, is_document = vetted(data)
        return _document(packed) if is_document else _workbook(packed)


@contextmanager
def _refusing_as(key: str) -> Iterator[None]:
    try:
        yield
    except (Refusal, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # A panic in calamine is not an Exception.
        raise Refusal("invalid", key) from error


def _document(data: bytes) -> str:
    """A paragraph is a line, and so is a table's row, with tabs between its cells."""
    from docx2python import docx2python

    with docx2python(BytesIO(data), duplicate_merged_cells=False) as document:
        rows = list(chain(*document.body))
    lines = (
        "\t".join(clean(" ".join(cell)) for cell in row) if row[1:] else "\n".join(chain(*row))
        for row in rows
    )
    if len(text := "\n".join(lines)) > MAX_BYTES:
        raise Refusal("too_large", "lists.too_big")
    return text


def _workbook(data: bytes) -> Workbook:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    found = Workbook({}, [])
    cells = 0
    with CalamineWorkbook.from_filelike(BytesIO(data)) as workbook:
        if len(workbook.sheet_names) > MAX_PARTS:
            raise Refusal("too_large", "lists.too_many_parts", limit=MAX_PARTS)
        for about in workbook.sheets_metadata:
            if about.visible != SheetVisibleEnum.Visible:
                found.hidden.append(about.name)
                continue
            sheet = workbook.get_sheet_by_name(about.name)
            cells += sheet.height * sheet.width
            if cells > MAX_CELLS:
                raise Refusal("too_large", "lists.xlsx_too_spread")
            if sheet.height:
                found.sheets[about.name] = [[_shown(value) for value in row] for row in sheet.iter_rows()]
    return found


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    return f"{value:.15g}" if isinstance(value, float) else clean(str(value)) if value != "" else ""

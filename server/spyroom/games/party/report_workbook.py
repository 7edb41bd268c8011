"""The report as a workbook, which opens the same in every country."""

import io
from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.properties import PageSetupProperties

from spyroom.games.party.report import (
    FEW_CHANCES,
    Finds,
    LessonReport,
    Report,
    Share,
    by_real_name,
    in_one_cell,
)
from spyroom.sentences import Sentence

_NARROWEST = 12
_WIDEST = 45
_TWO_LINES = 32
_HEADING = Font(name="Calibri", size=11, bold=True)
_FAINT = Font(name="Calibri", size=11, italic=True, color="808080")


class _Percent(NamedTuple):
    share: Share


_Cell = str | int | _Percent | None


def as_workbook(told: Report, language: str) -> bytes:
    """A sheet of words and one of pupils. A term has a column for each lesson."""

    def say(name: str, **details: int) -> str:
        return Sentence(f"report.{name}", **details).say(language)

    def heading(lesson: LessonReport) -> str:
        day = f"\n{date.fromtimestamp(lesson['began'])}" if lesson["began"] else ""
        return say("lesson", number=lesson["evening"]) + day

    lessons = told["lessons"] if len(told["lessons"]) > 1 else []
    figures = [*map(say, ("found", "chances", "share")), *map(heading, lessons)]
    words: list[Sequence[_Cell]] = [
        [
            each["word"],
            each["back"],
            say(each["progress"]),
            in_one_cell(each["confused_with"][:3]),
            *_figures(each, lessons),
        ]
        for each in told["words"]
    ]
    words += [[each["word"], each["back"], say("unplayed")] for each in told["unplayed"]]
    pupils: list[Sequence[_Cell]] = [
        [each["name"], each["code_name"], each["clues"], *_figures(each, lessons)]
        for each in by_real_name(told)
    ]
    book = Workbook()
    book.remove(book.worksheets[0])
    for title, names, rows in (
        ("words", ("word", "back", "progress", "confused_with"), words),
        ("pupils", ("name", "code_name", "clues"), pupils),
    ):
        _add_sheet(book, say(title), [*map(say, names), *figures], rows, say("few", few=FEW_CHANCES))
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def _figures(finds: Finds, lessons: Iterable[LessonReport]) -> list[_Cell]:
    shares = {each["evening"]: _Percent(each) for each in finds["by_evening"]}
    whole = _Percent(finds) if finds["chances"] else None
    return [finds["found"], finds["chances"], whole, *(shares.get(each["evening"]) for each in lessons)]


def _add_sheet(
    book: Workbook, title: str, head: Sequence[str], rows: Sequence[Sequence[_Cell]], note: str
) -> None:
    sheet = book.create_sheet(title)
    for number, row in enumerate([head, *rows, [], [note]], 1):
        for column, value in enumerate(row, 1):
            cell = sheet.cell(number, column)
            if isinstance(value, _Percent):
                cell.value = value.share["found"] / value.share["chances"]
                cell.number_format = "0%"
                if value.share["chances"] < FEW_CHANCES:
                    cell.font = _FAINT
            elif isinstance(value, str):
                cell.value = value
                # The library takes "=1" for a formula, and so would a spreadsheet once the cell is edited.
                cell.data_type = "s"
                cell.number_format = "@"
            else:
                cell.value = value
    for column, name in enumerate(head, 1):
        texts = [text for row in rows for text in row[column - 1 : column] if isinstance(text, str)]
        sheet.cell(1, column).font = _HEADING
        sheet.cell(1, column).alignment = Alignment(
            wrap_text=True, vertical="top", horizontal="left" if texts else "right"
        )
        longest = max(map(len, (*name.split("\n"), *texts)))
        sheet.column_dimensions[get_column_letter(column)].width = min(max(longest + 3, _NARROWEST), _WIDEST)
    sheet.row_dimensions[1].height = _TWO_LINES
    sheet.freeze_panes = "B2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(head))}{1 + len(rows)}"
    sheet.print_title_rows = "1:1"
    sheet.page_setup.orientation = "landscape"
    sheet.page_setup.fitToHeight = 0
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)

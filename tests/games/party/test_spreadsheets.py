"""The report as a workbook and as a CSV."""

import csv
import io

import pytest
from openpyxl import load_workbook
from python_calamine import CalamineWorkbook

from spyroom.games.party.report_csv import as_csv
from spyroom.games.party.report_workbook import as_workbook
from spyroom.sentences import LANGUAGES
from tests.support.term import PUPILS, Term, week

TEXTS = ["=1+1", "+A1", "-2", "@SUM(A1)", "＝1", 'a,=1;=2"', "سارة", "李", "#N/A", "007", "1/2", "<r>&</r>"]
SHARE = {"chances": 2, "found": 1, "by_evening": [{"evening": 1, "chances": 2, "found": 1}]}
AWKWARD = {
    "lessons": [{"evening": 1, "began": None}, {"evening": 2, "began": 1_800_000_000}],
    "players": [{"name": text, "code_name": text, "clues": 1, **SHARE} for text in TEXTS],
    "words": [
        {
            "word": text,
            "back": text,
            "progress": "hard",
            "confused_with": [{"word": text, "count": 1}],
            **SHARE,
        }
        for text in TEXTS
    ],
    "unplayed": [{"word": "=2", "back": None}],
}


def sheets_of(workbook):
    """As another library than the one that wrote it reads them."""
    book = CalamineWorkbook.from_filelike(io.BytesIO(workbook))
    return [book.get_sheet_by_name(name).to_python() for name in book.sheet_names]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_in_the_workbook_stays_as_it_was_typed(language):
    workbook = as_workbook(AWKWARD, language)
    words, pupils = sheets_of(workbook)
    assert [row[:2] for row in words[1:-2]] == [*([text, text] for text in TEXTS), ["=2", ""]]
    assert sorted(row[0] for row in pupils[1:-2]) == sorted(TEXTS)
    kinds = {cell.data_type for sheet in load_workbook(io.BytesIO(workbook)) for row in sheet for cell in row}
    assert kinds == {"s", "n"}


def test_a_terms_workbook_has_the_reports_figures_and_a_column_for_each_lesson(http, clock):
    party = Term(http, clock, PUPILS[:4]).teach(week(0)).next_week().teach(week(1), absent=["Ben"]).party
    report = party.get("host", "/report", term=2).json()
    answer = party.get("host", "/report", term=2, format="xlsx")
    assert answer.headers["content-disposition"].endswith('-2.xlsx"')
    words, pupils = sheets_of(answer.content)
    hardest = report["words"][0]
    assert words[1][:3] + words[1][4:6] == [
        hardest["word"],
        hardest["back"],
        "Still hard",
        hardest["found"],
        hardest["chances"],
    ]
    assert [row[0] for row in words if row[2] == "Not played"] == [
        each["word"] for each in report["unplayed"]
    ]
    ben = next(each for each in report["players"] if each["name"] == "Ben")
    share = pytest.approx(ben["found"] / ben["chances"])
    assert [name[:8] for name in pupils[0][6:]] == ["Lesson 1", "Lesson 2"]
    assert pupils[2] == ["Ben", ben["code_name"], 1, ben["found"], ben["chances"], share, share, ""]


@pytest.mark.parametrize(("language", "delimiter"), [("en", ","), ("de", ";")])
def test_no_text_in_the_csv_is_a_formula(language, delimiter):
    sheet = as_csv(AWKWARD, language)
    assert sheet.startswith(b"\xef\xbb\xbf")
    for guessed in ",;":
        cells = [
            cell
            for row in csv.reader(io.StringIO(sheet.decode("utf-8-sig")), delimiter=guessed)
            for cell in row
        ]
        assert not [cell for cell in cells if cell.startswith(tuple("=+-@＝"))]
        assert guessed != delimiter or {"سارة", "李", "'=1+1"} < set(cells)

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from spyroom.refusal import Refusal
from tests.words.reader.samples import FILES, GERMAN, SINGLE, WORDS, notes, read, rows_of, workbook

COLUMN = rows_of(1)
SHEET = "xl/worksheets/sheet1.xml"


def with_member(name, content, data=None):
    file = BytesIO()
    with ZipFile(BytesIO(data or workbook(Ours=COLUMN))) as source:
        members = {member: source.read(member) for member in source.namelist()}
    with ZipFile(file, "w", ZIP_DEFLATED) as target:
        for member, body in (members | {name: content}).items():
            target.writestr(member, body)
    return file.getvalue()


def sheet(rows):
    return f"<worksheet><sheetData>{rows}</sheetData></worksheet>"


def document(body):
    return with_member("word/document.xml", f"<w:body>{body}</w:body>", (FILES / "table.docx").read_bytes())


ONE_LIST = {
    "a column": {"Ours": COLUMN},
    "a grid": {"Ours": rows_of(5)},
    "a table under a title": {
        "Ours": [["Summer party"], [], [None, "No", "Word"], *([None, *r] for r in enumerate(WORDS))]
    },
    "an empty sheet": {"Blank": [], "Ours": COLUMN},
    "a sheet of notes": {"Notes": rows_of(1, GERMAN[:9]), "Ours": COLUMN},
    "a hidden sheet": {"Ours": COLUMN, "TeamSecret": rows_of(1, GERMAN)},
}
REFUSED = {
    "cut short": (lambda: workbook(Ours=COLUMN)[:900], "broken_xlsx"),
    "broken inside": (lambda: with_member(SHEET, "<worksheet><sheetData>"), "broken_xlsx"),
    "entities": (lambda: with_member(SHEET, '<!DOCTYPE a [<!ENTITY b "c">]>' + sheet("")), "broken_xlsx"),
    "a zip bomb": (lambda: with_member(SHEET, sheet(" " * 17_000_000)), "xlsx_too_big"),
    "a false count": (
        lambda: with_member("xl/sharedStrings.xml", f'<sst uniqueCount="{10**12}"/>'),
        "xlsx_too_big",
    ),
    "far corners": (
        lambda: with_member(SHEET, sheet('<row><c r="A1"><v>1</v></c><c r="XFD1048576"><v>2</v></c></row>')),
        "xlsx_too_spread",
    ),
    "far corners without addresses": (
        lambda: with_member(SHEET, sheet("<row/>" * 2000 + f"<row>{'<c/>' * 2000}<c><v>1</v></c></row>")),
        "xlsx_too_spread",
    ),
    "one long text in many cells": (
        lambda: with_member(
            "xl/sharedStrings.xml",
            f"<sst><si><t>{'a' * 8_000_000}</t></si></sst>",
            with_member(SHEET, sheet('<row><c t="s"><v>0</v></c></row>' * 30)),
        ),
        "xlsx_too_big",
    ),
    "slides": (lambda: with_member("ppt/presentation.xml", "<a/>"), "document"),
    "an odt file": (lambda: with_member("mimetype", "application/vnd.oasis.opendocument.text"), "document"),
    "a Numbers file": (lambda: with_member("Index/Document.iwa", "x"), "other_office"),
    "a docx that unpacks too large": (lambda: document(" " * 17_000_000), "xlsx_too_big"),
    "a docx without end": (lambda: document("<w:p/>" * 30_001), "too_many_paragraphs"),
    "an xls that is cut short": (lambda: (FILES / "pairs.xls").read_bytes()[:2000], "other_office"),
}


@pytest.mark.parametrize("shape", ONE_LIST)
def test_the_words_of_a_workbook_are_found(shape):
    result = read(workbook(**ONE_LIST[shape]))
    assert (result.words, result.parts) == (WORDS, ())


def test_sheets_and_their_columns_are_offered_by_name():
    data = workbook(Ours=COLUMN, Both=[("English", "German"), *zip(WORDS, GERMAN, strict=True)])
    assert read(data).parts == ("Ours", "Both / English", "Both / German")
    assert read(data, "Both / German").words == read(data, "german").words == GERMAN


@pytest.mark.parametrize("name", ["pairs.ods", "pairs.xls"])
def test_older_and_open_workbooks_are_read_as_an_xlsx_is(name):
    result = read((FILES / name).read_bytes(), "English", back="German")
    assert result.backs == dict(zip(SINGLE, GERMAN, strict=True))
    assert "hidden_sheets" in notes(result)


def test_a_table_in_a_document_keeps_its_rows_beside_an_empty_cell():
    result = read((FILES / "table.docx").read_bytes(), "English", back="German")
    assert result.words == SINGLE
    assert result.backs == {word: de for word, de in zip(SINGLE, GERMAN, strict=True) if word != "pebble"}


def test_a_documents_bullets_are_read_as_text():
    result = read((FILES / "bullets.docx").read_bytes(), "1", back="2")
    assert (result.backs, result.dropped) == (
        dict(zip(SINGLE, GERMAN, strict=True)),
        [("Unit 3", "headings")],
    )


def test_numbers_and_truths_read_as_the_sheet_shows_them():
    assert read(workbook(Ours=[["otter"], [1984], [2.5], [True]])).words == ("otter", "1984", "2.5", "TRUE")


def test_a_hidden_sheet_is_noted():
    assert (
        notes(read(workbook(Ours=COLUMN, TeamSecret=COLUMN)))["hidden_sheets"]["examples"] == "“TeamSecret”"
    )


@pytest.mark.parametrize("fault", REFUSED)
def test_a_workbook_that_cannot_be_read_is_refused_with_the_cause(fault):
    make, key = REFUSED[fault]
    with pytest.raises(Refusal) as refusal:
        read(make())
    assert refusal.value.sentence.key == f"lists.{key}"

"""One list, saved in the many ways of people and spreadsheets, gives its words or a note."""

import csv
import json
from io import StringIO
from itertools import product

import pytest

from tests.words.reader.samples import KINDS, WORDS, read, workbook

TABLE = [["word", "kind", "points"], *([w, k, n] for n, (w, k) in enumerate(zip(WORDS, KINDS, strict=True)))]
TABLES = {
    "as it is": TABLE,
    "only the words": [row[:1] for row in TABLE],
    "no header": TABLE[1:],
    "a header in capitals": [["WORD", "KIND", "POINTS"], *TABLE[1:]],
    "a title": [["Summer party"], [], *TABLE],
    "columns reversed": [row[::-1] for row in TABLE],
    "empty rows": [*TABLE[:9], ["", "", ""], *TABLE[9:], ["", "", ""]],
    "an empty column": [["", *row, ""] for row in TABLE],
    "padded cells": [[f" {cell} " for cell in row] for row in TABLE],
    "the header repeated": [*TABLE[:20], TABLE[0], *TABLE[20:]],
    "a total": [*TABLE, ["Total", "", 435]],
}
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]


@pytest.mark.parametrize("shape", TABLES)
def test_a_table_gives_its_words_however_it_is_saved(shape):
    assert read(workbook(Ours=TABLES[shape])).words == WORDS
    for separator, quoting, encoding in product(",;\t", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL], ENCODINGS):
        file = StringIO()
        csv.writer(file, delimiter=separator, quoting=quoting).writerows(TABLES[shape])
        assert read(file.getvalue().encode(encoding)).words == WORDS, (separator, quoting, encoding)


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_text_and_json_give_their_words_however_they_are_saved(encoding):
    texts = [end.join(WORDS) + last for end in ("\n", "\r\n", " \n\n") for last in ("", "\n", "\x1a")]
    texts += [json.dumps(WORDS, indent=i, ensure_ascii=a) for i in (None, 2, "\t") for a in (True, False)]
    assert {read(text.encode(encoding)).words for text in texts} == {WORDS}


@pytest.mark.parametrize("stray", ["Summer party", "Favourites", "label", "=SUM(A1:A30)", "#VALUE!"])
def test_a_stray_first_cell_is_dropped_or_named(stray):
    result = read(workbook(Ours=[[f" {stray}"], *([word] for word in WORDS)]))
    assert result.words[-len(WORDS) :] == WORDS
    assert any(stray in note.say() for note in result.notes)

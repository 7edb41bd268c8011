import pytest

from spyroom.spelling import distinct
from tests.words.reader.samples import SINGLE, notes, read


@pytest.mark.parametrize(
    "spellings",
    [
        ("Otter", "OTTER", " otter\u200b", "ｏｔｔｅｒ"),
        ("café", "cafe\u0301", "CAFÉ"),
        ("Straße", "STRASSE"),
        ("ΟΔΟΣ", "οδος"),
        ("ılık", "ILIK"),
        ("ilik", "İLİK"),
    ],
)
def test_case_and_unicode_form_make_no_new_word(spellings):
    assert distinct(["", *spellings]) == spellings[:1]


@pytest.mark.parametrize("words", [("cote", "côte", "côté"), ("ılık", "ilik"), ("ILIK", "İLİK")])
def test_accents_and_the_turkish_dot_do(words):
    assert distinct([*SINGLE, *words]) == (*SINGLE, *words)


def test_in_a_turkish_list_a_capital_i_has_no_dot():
    assert distinct(["fıstık", "KIR", "kir"]) == ("fıstık", "KIR", "kir")


def test_one_turkish_name_does_not_make_a_list_turkish():
    assert distinct([*SINGLE, "İzmir", "VIOLIN"]) == (*SINGLE, "İzmir")


def test_the_note_counts_every_duplicate_and_shows_a_few():
    said = notes(read("\n".join(SINGLE * 3)))["duplicates"]
    assert said == {"count": 60, "examples": "“otter”, “lantern”, “pebble”, “harbour”, “violin”, …"}

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from spyroom.referee import is_loaded, judge, languages_of, load
from spyroom.referee.languages import language
from tests.referee.labelled import word_lists

LISTS = word_lists()


@pytest.mark.parametrize(
    ("code", "card", "clue"),
    [
        ("de", "HAUS", "Häuser"),
        ("de", "HÄUSER", "haus"),
        ("de", "FUSS", "FÜSSE"),
        ("de", "GEHEN", "ging"),
        ("es", "PEZ", "peces"),
        ("fr", "CHEVAL", "chevaux"),
        ("fr", "YEUX", "œil"),
        ("fr", "EAU", "l’eau"),
        ("nl", "HUIS", "huizen"),
        ("el", "ΔΡΌΜΟΣ", "δρόμοι"),
        ("tr", "IŞIK", "ışıklar"),
        ("tr", "KİTAP", "kitabı"),
    ],
)
def test_inflections_are_illegal(code, card, clue):
    assert judge(clue, [card], [code]).verdict == "illegal"


@pytest.mark.parametrize(
    ("code", "card", "clue"),
    [
        ("el", "ΔΡΌΜΟΙ", "δρόμος"),
        ("fr", "ÉTÉ", "être"),
        ("it", "PORTA", "porto"),
        ("es", "FLOR", "flores"),
        ("es", "SOL", "soles"),
    ],
)
def test_a_form_that_may_be_another_word_is_doubtful(code, card, clue):
    assert judge(clue, [card], [code]).verdict == "doubtful"


def test_foreign_cards_are_not_cut_into_english_words():
    assert judge("carpeta", ["PALETA"], ["es", "en"]).verdict == "legal"


def test_each_language_of_a_mixed_table_is_refereed():
    for clue in ("mice", "Hunde", "ışıklar"):
        assert judge(clue, ["MOUSE", "HUND", "IŞIK"], ["en", "de", "tr"]).verdict == "illegal"


@pytest.mark.parametrize(
    ("code", "card", "clue"),
    [
        ("de", "EIS", "Eisbär"),
        ("de", "SONNE", "Sonnenblume"),
        ("de", "SCHULE", "Schulbus"),
        ("de", "HUND", "Jagdhunde"),
        ("de", "HANDSCHUH", "Hand"),
        ("de", "HANDSCHUH", "Schneeschuh"),
        ("nl", "FIETS", "fietspad"),
        ("nl", "VOETBAL", "bal"),
    ],
)
def test_likely_compounds_are_doubtful(code, card, clue):
    assert judge(clue, [card], [code]).verdict == "doubtful"


@pytest.mark.parametrize(
    ("card", "clue"),
    [("EIS", "Preis"), ("TOR", "Motor"), ("SCHRANK", "Schraube"), ("MANNSCHAFT", "Landschaft")],
)
def test_german_look_alikes_are_legal(card, clue):
    assert judge(clue, [card], ["de"]).verdict == "legal"


def test_a_language_is_loaded_once_however_many_threads_ask():
    assert not is_loaded(["id", "zz"])
    with ThreadPoolExecutor(4) as threads:
        (only,) = set(threads.map(language, ["id"] * 4))
    load(["id", "zz"])
    assert is_loaded(["id", "zz"])
    assert language("id") is only is not None


def test_importing_and_recognising_load_no_other_languages_dictionary():
    script = (
        "import sys, spyroom.referee as referee; referee.languages_of(['Hund', 'Katze']);"
        "print('simplemma' in sys.modules, referee.is_loaded(['de']))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["False", "False"]


@pytest.mark.parametrize("code", LISTS)
def test_a_list_is_recognised_in_either_case(code):
    assert languages_of(LISTS[code])[0] == code
    assert languages_of([word.upper() for word in LISTS[code]])[0] == code


def test_a_long_mixed_list_gets_each_of_its_languages():
    assert set(languages_of(LISTS["en"] * 200 + LISTS["de"] * 200)) == {"en", "de"}


@pytest.mark.parametrize("words", [[], [f"word{n}" for n in range(25)], list("猫犬山川火水"), ["🐙", "🦊"]])
def test_a_list_in_no_known_language_gets_none(words):
    assert languages_of(words) == ()


ZOO = "zebra koala panda llama gorilla hyena puma cobra iguana impala tuna gecko dingo emu lemur okapi"
ORCHESTRA = "piano cello opera viola tuba sonata aria tempo solo soprano alto concerto piccolo drum"


@pytest.mark.parametrize(
    ("words", "clue"),
    [
        (ZOO.split(), "zebras"),
        (ORCHESTRA.split(), "drums"),
        (["run", *(f"word{n}" for n in range(24))], "ran"),
        (["break", *(f"filler{letter}" for letter in "abcdefghijklmnopqrstuvwx")], "broken"),
        (["mouse", *LISTS["ru"]], "mice"),
        (["кошка", "собака", "дерево", *LISTS["en"]], "кошки"),
        (["Haus", "Baum", "Hund", "Katze", "Buch", "Schlüssel", *LISTS["en"]], "Bücher"),
    ],
)
def test_an_own_list_is_refereed_whatever_its_letters_suggest(words, clue):
    assert judge(clue, words, languages_of(words)).verdict == "illegal"

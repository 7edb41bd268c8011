"""The built-in word banks, read straight from their files."""

import re
from collections import Counter
from pathlib import Path
from unicodedata import east_asian_width

import pytest

from spyroom.spelling import fold, tidy

FOLDER = Path(__file__).parents[2] / "wordbanks"

# Name, language and the fewest words each bank may hold.
BANKS = {
    "classic": ("Everyday", "en", 600),
    "encore": ("Encore", "en", 700),
    "children": ("Children", "en", 300),
    "kitchen": ("Kitchen", "en", 150),
    "voyage": ("Voyage", "en", 150),
    "festive": ("Festive", "en", 220),
    "german": ("Deutsch", "de", 400),
    "spanish": ("Español", "es", 400),
    "french": ("Français", "fr", 400),
    "italian": ("Italiano", "it", 400),
    "portuguese": ("Português", "pt", 400),
    "dutch": ("Nederlands", "nl", 400),
    "polish": ("Polski", "pl", 400),
    "russian": ("Русский", "ru", 400),
    "japanese": ("日本語", "ja", 400),
    "chinese": ("中文", "zh", 400),
    "arabic": ("العربية", "ar", 400),
}

each_bank = pytest.mark.parametrize("bank", BANKS)


def text_of(bank):
    # Decoded from bytes, since reading as text would hide carriage returns.
    return (FOLDER / f"{bank}.txt").read_bytes().decode("utf-8")


def lines_of(bank):
    return text_of(bank).removesuffix("\n").split("\n")


def words_of(bank):
    return lines_of(bank)[3:]


def test_every_file_is_a_known_bank():
    assert {path.stem for path in FOLDER.glob("*.txt")} == set(BANKS)


@each_bank
def test_header_gives_name_and_language(bank):
    name, language, _ = BANKS[bank]
    assert text_of(bank).startswith(f"# name: {name}\n# language: {language}\n")


@each_bank
def test_third_line_says_briefly_what_the_bank_is_about(bank):
    key, _, about = lines_of(bank)[2].partition(": ")
    assert key == "# about"
    assert 0 < len(about) <= 60
    assert about == tidy(about)


def test_no_two_banks_are_described_alike():
    assert len({lines_of(bank)[2] for bank in BANKS}) == len(BANKS)


@each_bank
def test_lines_end_in_a_line_feed(bank):
    text = text_of(bank)
    assert text.endswith("\n")
    assert "\r" not in text


@each_bank
def test_bank_is_large_enough(bank):
    _, _, fewest = BANKS[bank]
    assert len(words_of(bank)) >= fewest


@each_bank
def test_no_word_appears_twice(bank):
    counts = Counter(map(fold, words_of(bank)))
    assert [word for word, count in counts.items() if count > 1] == []


@each_bank
def test_words_fit_a_card_on_a_phone(bank):
    widths = {
        word: sum(2 if east_asian_width(letter) == "W" else 1 for letter in word) for word in words_of(bank)
    }
    assert [word for word, width in widths.items() if not 2 <= width <= 14] == []
    assert sum(width <= 11 for width in widths.values()) >= 0.95 * len(widths)


@each_bank
def test_words_are_tidy_and_composed(bank):
    assert [word for word in words_of(bank) if word != tidy(word)] == []


@each_bank
def test_words_are_made_of_letters(bank):
    letters = re.compile(r"[^\W\d_]+([ -][^\W\d_]+)*")
    assert [word for word in words_of(bank) if not letters.fullmatch(word)] == []


def test_classic_and_encore_share_no_word():
    assert set(map(fold, words_of("classic"))) & set(map(fold, words_of("encore"))) == set()


@pytest.mark.parametrize("bank", ["classic", "encore"])
def test_a_board_holds_one_or_two_proper_nouns_on_average(bank):
    words = words_of(bank)
    proper = [word for word in words if word[0].isupper()]
    assert len(proper) >= 40
    assert 1 <= 25 * len(proper) / len(words) <= 2

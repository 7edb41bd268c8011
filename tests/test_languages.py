"""The clients' texts and the server's sentences are whole in every language."""

import json
import re
from pathlib import Path

import pytest

from spyroom.sentences import LANGUAGES, catalogue

ROOT = Path(__file__).parents[1]
TEXTS = ROOT / "shared/text"
TOPICS = sorted(path.stem for path in (ROOT / "server/spyroom/sentences").glob("*.toml"))
TRANSLATIONS = [language for language in LANGUAGES if language != "en"]
PLACEHOLDER = re.compile(r"\{[^{}]*\}")
# Shorter texts, such as "Agent double" or "Menu", may be spelt alike in two languages.
LONG_IN_WORDS = 3


def client_entries(language):
    return json.loads((TEXTS / f"{language}.json").read_text(encoding="utf-8"), object_pairs_hook=list)


def client(language):
    return dict(client_entries(language))


def server(language):
    return {
        f"{topic}.{name}": sentence[language]
        for topic in TOPICS
        for name, sentence in catalogue(topic).items()
        if language in sentence
    }


def parts(text):
    """Each plural form or list item."""
    return re.split(r"[|\n]", text)


def words(text):
    return re.findall(r"[^\W\d]+", PLACEHOLDER.sub("", text))


def differing(texts, language, feature):
    english, translated = texts("en"), texts(language)
    return [key for key in english if key in translated and feature(english[key]) != feature(translated[key])]


in_both_catalogues = pytest.mark.parametrize("texts", [client, server])
in_each_translation = pytest.mark.parametrize("language", TRANSLATIONS)


def test_the_clients_and_the_server_speak_the_same_languages():
    assert {path.stem for path in TEXTS.glob("*.json")} == set(LANGUAGES)
    used = {language for topic in TOPICS for sentence in catalogue(topic).values() for language in sentence}
    assert used == set(LANGUAGES)


@in_both_catalogues
@in_each_translation
def test_no_entry_is_missing_or_extra(texts, language):
    assert texts(language).keys() == texts("en").keys()


@pytest.mark.parametrize("language", LANGUAGES)
def test_client_keys_come_once_and_in_the_english_order(language):
    assert [key for key, _ in client_entries(language)] == list(client("en"))


@in_both_catalogues
@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_is_empty(texts, language):
    assert [key for key, text in texts(language).items() if not all(map(str.strip, parts(text)))] == []


@in_both_catalogues
@in_each_translation
def test_placeholders_match(texts, language):
    def placeholders(text):
        return [set(PLACEHOLDER.findall(part)) for part in parts(text)], text.count("{") - text.count("}")

    assert differing(texts, language, placeholders) == []


@in_both_catalogues
@in_each_translation
def test_plural_forms_and_list_items_match(texts, language):
    assert differing(texts, language, lambda text: (text.count("|"), text.count("\n"))) == []


@in_both_catalogues
@in_each_translation
def test_no_long_text_is_left_in_english(texts, language):
    english = {tuple(words(part)) for text in texts("en").values() for part in parts(text)}
    long = {phrase for phrase in english if len(phrase) >= LONG_IN_WORDS}
    left = [
        key for key, text in texts(language).items() for part in parts(text) if tuple(words(part)) in long
    ]
    assert left == []


@in_both_catalogues
def test_french_punctuation_stays_with_its_word(texts):
    loose = re.compile(r"(?<![\u00a0\u202f])[?!:;»]|«(?![\u00a0\u202f])")
    assert [key for key, text in texts("fr").items() if loose.search(text)] == []

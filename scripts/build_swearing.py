"""Rebuild server/spyroom/referee/data/swearing.json: each language's swear words, with their inflections.

The lists come from npm's naughty-words and swearing.toml, and the inflections from simplemma's dictionaries.
"""

import json
import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path

from simplemma.strategies.dictionaries import DefaultDictionaryFactory

from spyroom.referee.swearing import EVERYWHERE
from spyroom.spelling import fold

ROOT = Path(__file__).parents[1]
PUBLISHED = ROOT / "node_modules/naughty-words"
OURS = tomllib.loads(Path(__file__).with_name("swearing.toml").read_text("utf-8"))

# For the words and forms that a dictionary is too polite to have.
ENDINGS = {
    "de": "e en er n s",
    "en": "s es ed ing in z",
    "es": "s es",
    "fr": "s",
    "it": "",
    "nl": "s en",
    "pl": "a e em i u y",
    "pt": "s",
    "ru": "а ами е и ом у ы",
}


def with_endings(word: str, language: str) -> Iterator[str]:
    for ending in ENDINGS[language].split():
        yield word + ending
        if language == "en" and ending[0] in "ei":
            yield word[:-1] + ending if word.endswith("e") else word + word[-1] + ending


def inflected(words: list[str], language: str) -> dict[str, list[str]]:
    """An ending never makes a word that the dictionary knows as another: butt does not give butter."""
    as_listed = OURS["as_listed"].get(language, "").split()
    forms: dict[str, set[str]] = {word: set() for word in map(fold, words) if word not in as_listed}
    if language in ENDINGS:
        dictionary: Mapping[str, str] = DefaultDictionaryFactory(cache_max_size=0).get_dictionary(language)
        for form, lemma in dictionary.items():
            if (listed := lemma.casefold()) in forms:
                forms[listed].add(fold(form))
        for word in filter(str.isalpha, forms):
            guessed = with_endings(word, language) if len(word) > 3 else ()
            forms[word].update(
                each for each in guessed if each not in dictionary and each.title() not in dictionary
            )
    for word, each in forms.items():
        # Most people type е for ё.
        each.update([form.replace("ё", "е") for form in (word, *each)])
    return {word: sorted(forms.get(word, set()) - {word}) for word in sorted([*forms, *as_listed])}


def listed(path: Path) -> list[str]:
    everyday = OURS["everyday"].get(path.stem, "").split()
    published = [word for word in json.loads(path.read_bytes()) if word.lower() not in everyday]
    return [*published, *OURS["added"].get(path.stem, "").split()]


def main() -> None:
    lists = {path.stem: inflected(listed(path), path.stem) for path in sorted(PUBLISHED.glob("??.json"))}
    lists[EVERYWHERE] = inflected(OURS["everywhere"].split(), "en")
    text = json.dumps(lists, ensure_ascii=False, separators=(",", ":"))
    (ROOT / "server/spyroom/referee/data/swearing.json").write_text(f"{text}\n", "utf-8")


if __name__ == "__main__":
    main()

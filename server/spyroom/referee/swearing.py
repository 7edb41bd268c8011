"""Whether a clue is a listed swear word, a form of one, or one in a thin disguise."""

import json
import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from spyroom.spelling import fold

EVERYWHERE = "all"

_WORD = re.compile(r"[^\s!-/:-@\[-`{-~¡¿“”„«»、。]+")
_DISGUISED = re.compile(r"[\w$@][\w$@!*#%]*[\w$@*#%]")
_STANDS_FOR = {"0": "o", "1": "[il]", "3": "e", "4": "a", "5": "s", "$": "s", "!": "i", "@": "."}
_STANDS_FOR |= dict.fromkeys("*#%_", ".")


def swears(clue: str, languages: Iterable[str], spared: Iterable[str]) -> bool:
    """By whole words. Whatever is spared, such as a biology teacher's own list, may be said in any form."""
    listed = [_listed(language) for language in {*languages, EVERYWHERE}]
    said = _runs(clue)
    for disguise in _disguises(clue):
        said.update(form for forms in listed for form in forms if disguise.fullmatch(form))
    found = _headwords(said, listed)
    return bool(found and found - _headwords(set[str]().union(*map(_runs, spared)), listed))


def _headwords(runs: set[str], listed: list[dict[str, str]]) -> set[str]:
    return {forms[run] for forms in listed for run in runs if run in forms}


def _runs(text: str) -> set[str]:
    """Each word, each run of words that follow one another, and what is spelt out letter by letter."""
    words = _WORD.findall(fold(text))
    runs = {" ".join(words[start:end]) for end in range(len(words) + 1) for start in range(end)}
    return runs | {"".join(words)} if all(len(word) == 1 for word in words) else runs


def _disguises(clue: str) -> list[re.Pattern[str]]:
    """For the words in which a sign stands for a letter, as in sh*t and sh1t, or a letter is drawn out."""

    def pattern(piece: re.Match[str]) -> str:
        return f"{piece[1]}+" if piece[1] else _STANDS_FOR[piece[0]]

    words = (word for word in _DISGUISED.findall(fold(clue)) if any(map(str.isalpha, word)))
    patterns = {word: re.sub(r"([^\W\d_])\1{2,}|[01345$!@*#%_]", pattern, word) for word in words}
    return [re.compile(each) for word, each in patterns.items() if each != word]


@cache
def _lists() -> dict[str, dict[str, list[str]]]:
    return dict(json.loads(files("spyroom.referee").joinpath("data/swearing.json").read_bytes()))


@cache
def _listed(language: str) -> dict[str, str]:
    """Each form, with its headword."""
    entries = _lists().get(language, {})
    return {" ".join(_WORD.findall(form)): word for word, forms in entries.items() for form in (*forms, word)}

"""Whether a clue is on a published list of swear words."""

import json
import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from spyroom.spelling import fold


def swears(clue: str, languages: Iterable[str], spared: Iterable[str]) -> bool:
    """By whole words. Whatever is spared, such as a biology teacher's own list, may be said."""
    listed = [_listed(language) for language in languages]
    found = {run for run in _runs(clue) if any(run in words for words in listed)}
    return bool(found and found.difference(*map(_runs, spared)))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s!-/:-@\[-`{-~¡¿“”„«»、。]+", fold(text))


def _runs(text: str) -> set[str]:
    """Each word, and each run of words that follow one another."""
    words = _words(text)
    return {" ".join(words[start:end]) for end in range(len(words) + 1) for start in range(end)}


@cache
def _lists() -> dict[str, list[str]]:
    return dict(json.loads(files("spyroom.referee").joinpath("data/swearing.json").read_bytes()))


@cache
def _listed(language: str) -> frozenset[str]:
    return frozenset(" ".join(_words(entry)) for entry in _lists().get(language, ()))

"""Reads a word list from a file or pasted text, deciding by its content alone."""

from collections.abc import Iterable
from dataclasses import dataclass

from spyroom.sentences import Sentence
from spyroom.spelling import fold, tidy

MAX_BYTES = 1_048_576
MAX_WORDS = 10_000
MAX_LENGTH = 40


@dataclass(frozen=True, slots=True)
class WordList:
    words: tuple[str, ...]
    parts: tuple[str, ...]
    notes: tuple[Sentence, ...]


def read_list(data: bytes, part: str | None = None) -> WordList:
    lines = data.decode("utf-8-sig", "replace").splitlines()
    return WordList(distinct(line for line in lines if not line.startswith("#")), (), ())


def distinct(words: Iterable[str]) -> tuple[str, ...]:
    first: dict[str, str] = {}
    for word in filter(None, map(tidy, words)):
        first.setdefault(fold(word), word)
    return tuple(first.values())

"""A clue or a card as the referee reads it: folded, and cut into words."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from spyroom.spelling import fold

# A full stop parts words, but not the letters of U.S.A. or the digits of 3.14.
_BETWEEN_WORDS = re.compile(r"[\s\-‐-―−_/\\|,;:!?¡¿&\"“”„«»()\[\]、。・]+|(?<=[^\W\d]{2})\.")
_AROUND_A_WORD = ".'‘*"
_TURKISH_LETTER = re.compile("[İıĞğŞş]")
# Thai, Lao, Tibetan, Burmese, Khmer, kana without the mark for a long vowel, and Chinese characters.
_UNSPACED = re.compile(
    "[\u0e00-\u109f\u1780-\u17ff\u3041-\u30fa\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af]"
)


class Writing(NamedTuple):
    words: tuple[str, ...]
    pieces: tuple[str, ...]  # the words, and the heart of each that has an apostrophe: dog's, l'eau
    joined: str
    characters: str  # those from scripts without spaces


@lru_cache(maxsize=4096)
def read(text: str, turkish: bool) -> Writing:
    folded = fold(text, turkish=turkish)
    stripped = (word.strip(_AROUND_A_WORD) for word in _BETWEEN_WORDS.split(folded))
    words = tuple(filter(None, stripped)) or tuple(folded.split())
    hearts = (max(word.split("'"), key=len) for word in words if "'" in word and not word.endswith("n't"))
    return Writing(
        words,
        (*words, *filter(None, hearts)),
        "".join(words).replace(".", ""),
        "".join(filter(str.isalpha, _UNSPACED.findall(folded))),
    )


def is_turkish(visible: Sequence[str], languages: Sequence[str]) -> bool:
    """Whether every I on the table is the capital of ı. One İZMİR among English words is not enough."""
    if languages:
        return all(code in ("tr", "az") for code in languages)
    return 5 * sum(bool(_TURKISH_LETTER.search(card)) for card in visible) > len(visible)

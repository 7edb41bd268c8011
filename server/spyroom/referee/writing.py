"""A clue or a card as the referee reads it: folded, and cut into words."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from spyroom.spelling import fold

# A full stop parts words, but not the letters of U.S.A. or the digits of 3.14.
_BETWEEN_WORDS = re.compile(r"[\s\-‐-―−_/\\|,;:!?¡¿&\"“”„«»()\[\]、。・]+|(?<=[^\W\d]{2})\.")
_AROUND_A_WORD = ".'‘*"
_TURKISH_LETTER = re.compile("[İıĞğŞş]")
_VARIATION_SELECTOR = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_CHINESE = re.compile("[\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af]")
# Thai, Lao, Tibetan, Burmese, Khmer and kana: no space shows where a word ends, and a letter is only a sound.
_UNSPACED = re.compile("[\u0e00-\u109f\u1780-\u17ff\u3041-\u30fa]")
_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_SHORTEST_PART = 3


class Writing(NamedTuple):
    words: tuple[str, ...]
    pieces: tuple[str, ...]  # the words, and the heart of each that has an apostrophe: dog's, l'eau
    joined: str
    characters: str  # the Chinese ones
    sounds: str  # all of it, with one kind of kana, if it is in a script without spaces


@lru_cache(maxsize=4096)
def read(text: str, turkish: bool) -> Writing:
    folded = fold(_VARIATION_SELECTOR.sub("", text), turkish=turkish)
    stripped = (word.strip(_AROUND_A_WORD) for word in _BETWEEN_WORDS.split(folded))
    words = tuple(filter(None, stripped)) or tuple(folded.split())
    hearts = (max(word.split("'"), key=len) for word in words if "'" in word and not word.endswith("n't"))
    return Writing(
        words,
        (*words, *filter(None, hearts)),
        "".join(words).replace(".", ""),
        "".join(_CHINESE.findall(folded)),
        "".join(words).translate(_TO_HIRAGANA) if _UNSPACED.search(folded) else "",
    )


def is_wordless(text: str) -> bool:
    """Nothing but punctuation and signs. A number or an emoji says something."""
    return not any(letter.isalnum() or unicodedata.category(letter) == "So" for letter in text)


def undecorated(word: str) -> str:
    """Without the digits and signs around it, as in colony2, unless too little is left, as in U2."""
    if word.isalpha():
        return word
    bare = word.strip("".join(letter for letter in word if unicodedata.category(letter)[0] in "NPS"))
    return bare if len(bare) >= _SHORTEST_PART else word


def overlap(one: Writing, other: Writing) -> bool:
    """Whether, in a script without spaces, one sounds like the other, or begins or ends with all of it."""
    part, whole = sorted((one.sounds, other.sounds), key=len)
    if len(part) < _SHORTEST_PART:
        return bool(part) and part == whole
    return whole.startswith(part) or whole.endswith(part)


def is_turkish(visible: Sequence[str], languages: Sequence[str]) -> bool:
    """Whether every I on the table is the capital of ı. One İZMİR among English words is not enough."""
    if languages:
        return all(code in ("tr", "az") for code in languages)
    return 5 * sum(bool(_TURKISH_LETTER.search(card)) for card in visible) > len(visible)

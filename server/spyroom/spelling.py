"""When two spellings are the same word, and which characters never belong in one."""

import re
import unicodedata
from collections.abc import Container, Iterable, Sequence

# Controls, surrogates, direction marks and overrides, and spaces without width. The joiners (U+200C, U+200D)
# stay inside a word, since Persian and emoji are spelt with them.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u061c\u115f\u1160\u180e\u200b\u200e\u200f\u202a-\u202e"
    "\u2060-\u206f\u3164\ud800-\udfff\ufeff\uffa0\ufff9-\ufffb\ufffe\uffff]"
)
# What may stay in a name, as part of an emoji or of Braille, but shows nothing by itself.
_BLANK = re.compile(
    "[\u034f\u200c\u200d\u2800\ufe00-\ufe0f\ufff0-\ufffc\U0001bca0-\U0001bca3"
    "\U0001d159\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
_JOINERS = "\u200c\u200d"
_TURKISH_CAPITALS = str.maketrans({"I": "ı", "İ": "i"})


def tidy(text: str) -> str:
    """The text as it may be shown: composed, on one line, with single spaces and nothing invisible."""
    words = (word.strip(_JOINERS) for word in _INVISIBLE.sub("", text).split())
    return unicodedata.normalize("NFC", " ".join(word for word in words if word))


def fold(text: str, *, turkish: bool = False) -> str:
    """The same string for every case and Unicode form of a word. Accents still count."""
    text = unicodedata.normalize("NFKC", tidy(text)).replace("’", "'")
    text = text.translate(_TURKISH_CAPITALS) if turkish else text.replace("İ", "i")
    return unicodedata.normalize("NFC", text.casefold())


def dotless_words(words: Sequence[str]) -> set[str]:
    """Those in which I is the capital of the Turkish ı, and not of i.

    A word is taken for Turkish if its list is, or if the list also spells it with İ or ı, so one İstanbul
    does not part ICE from ice."""
    turkish = [word for word in words if "İ" in word or "ı" in word]
    if not turkish:
        return set()
    capitals = {word for word in words if "I" in word}
    if len(turkish) * 10 > len(words):
        return capitals
    spelt = {fold(word).replace("ı", "i") for word in turkish}
    return {word for word in capitals if fold(word).replace("ı", "i") in spelt}


def word_key(word: str, dotless: Container[str] = ()) -> str:
    """The one meaning of "the same word", for tidy words: case and Unicode form do not count, accents do."""
    if word in dotless:
        return fold(word, turkish=True)
    return word.lower() if word.isascii() else fold(word)


def distinct(words: Iterable[str]) -> tuple[str, ...]:
    """The first spelling of each word, tidied."""
    spellings = tuple(word for word in map(tidy, dict.fromkeys(words)) if word)
    while True:
        dotless = dotless_words(spellings)
        first = dict[str, str]()
        for word in spellings:
            first.setdefault(word_key(word, dotless), word)
        # A spelling that went may have been what made another look Turkish.
        if not dotless or len(first) == len(spellings):
            return tuple(first.values())
        spellings = tuple(first.values())


def is_visible(text: str) -> bool:
    return any(unicodedata.category(letter)[0] not in "MZ" for letter in _BLANK.sub("", text))


def name_key(name: str) -> str:
    """The same string for names that look the same."""
    return fold(_BLANK.sub("", name))


def numbered(name: str, taken: Container[str], longest: int) -> str:
    """The name itself, or else "Sam 2". `taken` holds the others' `name_key`."""
    own = name
    number = 1
    while name_key(own) in taken:
        number += 1
        own = f"{name[: longest - len(str(number)) - 1].rstrip()} {number}"
    return own

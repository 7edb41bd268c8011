"""When two spellings are the same word, and which characters never belong in one."""

import re
import unicodedata

# Controls, surrogates, direction marks and overrides, and spaces without width. The joiners (U+200C, U+200D)
# stay inside a word, since Persian and emoji are spelt with them.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u061c\u115f\u1160\u180e\u200b\u200e\u200f\u202a-\u202e"
    "\u2060-\u206f\u3164\ud800-\udfff\ufeff\uffa0\ufff9-\ufffb\ufffe\uffff]"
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

"""The rule for when two entries are the same word."""

from collections.abc import Iterable

from spyroom.spelling import fold, tidy


def distinct(words: Iterable[str]) -> tuple[str, ...]:
    """The first spelling of each word, tidied. Case and Unicode form do not count; accents do."""
    spellings = [word for word in map(tidy, dict.fromkeys(words)) if word]
    # I is the capital of i, except in Turkish, where it belongs to ı. A word is taken for Turkish if the
    # list is, or if the list also spells it with İ or ı, so one İstanbul does not part ICE from ice.
    turkish_words = {_dot_blind(fold(word)) for word in spellings if "İ" in word or "ı" in word}
    turkish_list = len(turkish_words) * 10 > len(spellings)
    first: dict[str, str] = {}
    for word in spellings:
        key = word.lower() if word.isascii() else fold(word)
        if turkish_list or _dot_blind(key) in turkish_words:
            key = fold(word, turkish=True)
        first.setdefault(key, word)
    return tuple(first.values())


def _dot_blind(folded: str) -> str:
    return folded.replace("ı", "i")

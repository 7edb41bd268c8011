"""A list whose words may have backs."""

from collections.abc import Iterable, Mapping


def as_lines(words: Iterable[str], backs: Mapping[str, str]) -> tuple[str, ...]:
    """As a list is downloaded: a tab, which no word has, stands between a word and its back."""
    return tuple(f"{word}\t{backs[word]}" if word in backs else word for word in words)

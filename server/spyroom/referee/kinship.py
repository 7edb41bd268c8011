"""How a word of the clue can be akin to a word on a card."""

from collections.abc import Collection, Iterator
from enum import IntEnum
from typing import Protocol


class Kinship(IntEnum):
    """The closest comes first. All but the last are certain."""

    FORM = 1  # BREAK: broken
    BUILT_ON = 2  # SNOW: snowman
    PART = 3  # HORSESHOE: horse
    GUESSED = 4  # HORSESHOE: snowshoe


class Language(Protocol):
    def kin(self, clue: Collection[str], table: Collection[str]) -> Iterator[tuple[Kinship, str]]:
        """Each word of the table that is akin to a word of the clue. All words are folded."""

"""The deck that shows a room no word twice until its pile is used up."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import TypeVar

from spyroom.spelling import dotless_words, word_key
from spyroom.values import Frozen

MAX_REMEMBERED = 20_000

Pile = Mapping[str, str]
"""Words by their keys."""

T = TypeVar("T")


def keys_of(words: Sequence[str]) -> tuple[str, ...]:
    """Too slow for every deal from a long list, so a list keeps them."""
    dotless = dotless_words(words)
    return tuple(word_key(word, dotless) for word in words)


class Deck(Frozen):
    """Remembers words, not places in a pile, so that the piles may change between games."""

    seen: tuple[str, ...] = ()
    """By their keys, with the last board at the end."""

    def deal(
        self, shares: Sequence[tuple[Mapping[str, T], int]], chance: Random
    ) -> tuple[tuple[T, ...], "Deck"]:
        """So many cards from each pile, shuffled together. No key may be in two piles."""
        size = sum(count for _, count in shares)
        seen = self.seen
        used = set(self.seen)
        last_board = set(self.seen[-size:])
        board: dict[str, T] = {}
        for pile, count in shares:
            keys = _some(count, pile, used, chance)
            if len(keys) < count:
                seen = tuple(key for key in seen if key not in pile)
                resting = last_board.union(keys)
                keys += _some(count - len(keys), pile, resting, chance)
            if len(keys) < count:
                keys += _some(count - len(keys), pile, set(keys), chance)
            board |= {key: pile[key] for key in keys}
        return tuple(chance.sample(list(board.values()), size)), Deck((*seen, *board)[-MAX_REMEMBERED:])


def _some(most: int, pile: Iterable[str], but: set[str], chance: Random) -> list[str]:
    keys = [key for key in pile if key not in but]
    return chance.sample(keys, min(most, len(keys)))

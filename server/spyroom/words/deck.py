"""The deck that shows a room no word twice until its pool is used up."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random

from spyroom.spelling import word_key

MAX_REMEMBERED = 20_000

WordKey = Callable[[str], str]


@dataclass(frozen=True, slots=True)
class Deck:
    """Remembers words, not places in a pile, so that the pool may change between games."""

    seen: tuple[str, ...] = ()
    """By their keys, with the last board at the end."""

    def deal(
        self, pool: Sequence[str], count: int, chance: Random, key: WordKey = word_key
    ) -> tuple[tuple[str, ...], "Deck"]:
        board: dict[str, str] = {}

        def fill(avoiding: Sequence[str]) -> None:
            avoided = set(avoiding)
            for word in _in_random_order(pool, chance):
                if len(board) == count:
                    return
                if key(word) not in avoided:
                    board.setdefault(key(word), word)

        seen = self.seen
        fill(avoiding=seen)
        if len(board) < count:
            fill(avoiding=seen[-count:])
            fill(avoiding=())
            reshuffled = {key(word) for word in pool}
            seen = tuple(word for word in seen if word not in reshuffled)
        words = chance.sample(list(board.values()), count)
        return tuple(words), Deck((*seen, *board)[-MAX_REMEMBERED:])


def count_up_to(limit: int, pool: Sequence[str], key: WordKey) -> int:
    """How many different words the deck would find, counting no further than the limit."""
    found: set[str] = set()
    for word in pool:
        found.add(key(word))
        if len(found) == limit:
            break
    return len(found)


def _in_random_order(pool: Sequence[str], chance: Random) -> Iterator[str]:
    # Shuffles only as far as it is read, so a long list costs no more than a short one.
    pile = list(pool)
    while pile:
        place = chance.randrange(len(pile))
        pile[place], pile[-1] = pile[-1], pile[place]
        yield pile.pop()

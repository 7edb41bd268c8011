"""The deck that shows a room no word twice until its pool is used up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

MAX_REMEMBERED = 20_000


@dataclass(frozen=True, slots=True)
class Deck:
    """Remembers words, not places in a pile, so that the pool may change between games."""

    seen: tuple[str, ...] = ()
    """Folded, with the last board at the end."""

    def deal(self, pool: Sequence[str], count: int, chance: Random) -> tuple[tuple[str, ...], "Deck"]:
        board: dict[str, str] = {}

        def fill(avoiding: Sequence[str]) -> None:
            avoided = set(avoiding)
            for word in _in_random_order(pool, chance):
                if len(board) == count:
                    return
                if word.casefold() not in avoided:
                    board.setdefault(word.casefold(), word)

        seen = self.seen
        fill(avoiding=seen)
        if len(board) < count:
            fill(avoiding=seen[-count:])
            fill(avoiding=())
            reshuffled = {word.casefold() for word in pool}
            seen = tuple(word for word in seen if word not in reshuffled)
        words = chance.sample(list(board.values()), count)
        return tuple(words), Deck((*seen, *board)[-MAX_REMEMBERED:])


def count_up_to(limit: int, pool: Sequence[str]) -> int:
    """How many different words the deck would find, counting no further than the limit."""
    found: set[str] = set()
    for word in pool:
        found.add(word.casefold())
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

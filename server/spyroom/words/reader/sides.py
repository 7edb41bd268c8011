"""Which column can go on the backs of which, and what is then on each card's back."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from spyroom.spelling import word_key
from spyroom.words.reader.kinds import Kind, mostly
from spyroom.words.reader.labels import says_meaning
from spyroom.words.reader.limits import MAX_BACK, MAX_LENGTH
from spyroom.words.reader.notes import shorten
from spyroom.words.reader.parts import Part

Pair = tuple[str, str]

_MOST_OTHERS = 3  # More columns of words are lists side by side.


@dataclass(frozen=True, slots=True)
class Sides:
    """One way to lay two columns on the cards."""

    part: str
    back: str
    sample: Pair


def beside(name: str, parts: Mapping[str, Part]) -> list[str]:
    """The other columns of this one's table."""
    own = parts[name]
    return [
        each
        for each, part in parts.items()
        if own.cells and part.cells and part.table == own.table and each != name
    ]


def pairs_of(front: Part, back: Part) -> list[Pair]:
    return [(word, back.cells[row]) for row, word in front.cells.items() if row in back.cells]


def backs_of(words: Sequence[str], pairs: Iterable[Pair]) -> dict[str, str]:
    """A word that is listed twice gets both meanings."""
    meanings: dict[str, dict[str, None]] = {}
    for word, back in pairs:
        meanings.setdefault(word_key(word), {})[back] = None
    found = {word: ", ".join(filter(None, meanings.get(word_key(word), ()))) for word in words}
    return {word: back for word, back in found.items() if back}


def sides_on_offer(parts: Mapping[str, Part], front: str, back: str | None) -> list[Sides]:
    """The columns that were chosen, or else the likeliest two, both ways round."""
    if not (back := back or _likely_back(parts, front)):
        return []
    ways = sorted([(front, back), (back, front)], key=lambda way: list(parts).index(way[0]))
    return [
        Sides(one, other, (shorten(pairs[0][0]), shorten(pairs[0][1], MAX_BACK // 2)))
        for one, other in ways
        if (pairs := pairs_of(parts[one], parts[other]))
        and mostly(len(word) <= MAX_LENGTH for word, _ in pairs)
    ]


def _likely_back(parts: Mapping[str, Part], front: str) -> str | None:
    texts = [
        name
        for name in beside(front, parts)
        if (says_meaning(name) or parts[name].holds not in (Kind.CODES, Kind.NUMBERS))
        and len(parts[name].cells) * 2 >= len(parts[front].cells)
    ]
    # A pronunciation or a plural stands before the meaning, and an example after it.
    words = [name for name in texts if parts[name].holds is Kind.WORDS and not _holds_sentences(parts[name])]
    likely = words[-1:] + texts if len(words) <= _MOST_OTHERS else []
    return next(chain(filter(says_meaning, texts), likely), None)


def _holds_sentences(column: Part) -> bool:
    return mostly(entry[-1] in ".!?。" for entry in column.entries)

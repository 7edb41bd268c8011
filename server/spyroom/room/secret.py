"""The part of a room that no view shows unless it names it."""

from dataclasses import dataclass, field

from spyroom.game.board import Clue
from spyroom.game.cards import Key
from spyroom.room.access import Access
from spyroom.room.past import Meant
from spyroom.words.deck import Deck


@dataclass(frozen=True, slots=True)
class Hidden:
    """What the game on the table hides."""

    key: Key
    asked: Clue | None = None
    meant: Meant = field(default_factory=dict)
    """An asked clue's is kept under the line that it would get."""


@dataclass(frozen=True, slots=True)
class Secret:
    access: Access
    deck: Deck = field(default_factory=Deck)
    play: Hidden | None = None

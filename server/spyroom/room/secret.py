"""The part of a room that no view shows unless it names it."""

from spyroom.game.board import Clue
from spyroom.game.cards import Key
from spyroom.room.access import Access
from spyroom.room.past import Meant
from spyroom.values import Frozen, field
from spyroom.words.deck import Deck


class Hidden(Frozen):
    """What the game on the table hides."""

    key: Key
    asked: Clue | None = None
    meant: Meant = field(default_factory=dict)
    """An asked clue's is kept under the line that it would get."""


class Secret(Frozen):
    access: Access
    deck: Deck = field(default_factory=Deck)
    play: Hidden | None = None
    lists: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Those that were saved or used here, by name."""

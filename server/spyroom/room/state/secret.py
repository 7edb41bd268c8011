"""The part of a room that no view shows unless it names it."""

from spyroom.games.party.rules.rounds import Hand
from spyroom.games.teams.rules.board import Clue
from spyroom.games.teams.rules.key import Key
from spyroom.room.cards.state import OwnList, Photo, Shelf
from spyroom.room.door.state import Access
from spyroom.room.state.past import Marks, Meant
from spyroom.values import Frozen, field
from spyroom.words.deck import Deck


class TeamSecret(Frozen):
    """What the game on the table hides."""

    key: Key
    asked: Clue | None = None
    meant: Meant = field(default_factory=dict)
    """An asked clue's is kept under the line that it would get."""
    bets: Marks = field(default_factory=dict)
    intercepts: dict[int, Marks] = field(default_factory=dict)
    """By line, the bets as they stood at its first guess."""


class Secret(Frozen):
    access: Access
    deck: Deck = field(default_factory=Deck)
    play: TeamSecret | None = None
    hands: dict[str, Hand] = field(default_factory=dict)
    """In a party game."""
    typed: dict[str, str] = field(default_factory=dict)
    """The names that those with a code name gave."""
    own_list: OwnList = OwnList()
    photos: tuple[Photo, ...] = ()
    shelf: Shelf = field(default_factory=Shelf)

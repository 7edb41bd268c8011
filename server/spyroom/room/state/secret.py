"""The part of a room that no view shows unless it names it."""

from spyroom.cards import Key
from spyroom.games.party.rules.rounds import Hand
from spyroom.games.teams.rules.board import Clue
from spyroom.room.door.state import Access
from spyroom.room.state.credentials import Digest
from spyroom.room.state.past import Marks, Meant
from spyroom.values import Frozen, field
from spyroom.words.deck import Deck

PHOTOS = "/photos/"


class Hidden(Frozen):
    """What the game on the table hides."""

    key: Key
    asked: Clue | None = None
    meant: Meant = field(default_factory=dict)
    """An asked clue's is kept under the line that it would get."""
    bets: Marks = field(default_factory=dict)
    intercepts: dict[int, Marks] = field(default_factory=dict)
    """By line, the bets as they stood at its first guess."""


class OwnList(Frozen):
    words: tuple[str, ...] = ()
    keys: tuple[str, ...] = ()
    """What the deck knows each word by."""
    languages: tuple[str, ...] = ()
    maker: Digest | None = None
    """As everywhere here: the device that added it, if that is known."""


class Photo(Frozen):
    id: str
    """Whoever knows it can fetch the photo, so a view has it only while the photo is on the board."""
    caption: str
    by: str | None
    """None is a host."""
    maker: Digest | None
    own_caption: str
    """As its maker or a host has left it, so that nobody else's is for good."""

    @property
    def picture(self) -> str:
        return f"{PHOTOS}{self.id}.jpg"


class SavedList(Frozen):
    words: tuple[str, ...]
    maker: Digest | None


class Replaced(Frozen):
    name: str | None
    """None was the list in use."""
    words: tuple[str, ...]
    maker: Digest | None
    discarded: bool
    """By its maker, for whose later ones it makes way. Any other stays until it is deleted."""


class Shelf(Frozen):
    saved: dict[str, SavedList] = field(default_factory=dict)
    """The lists that were saved or used here, by name."""
    replaced: tuple[Replaced, ...] = ()
    """The newest first."""
    gone: tuple[int, ...] = ()
    """The checksums of saved lists that were changed or deleted, for the devices that have copies."""


class Secret(Frozen):
    access: Access
    deck: Deck = field(default_factory=Deck)
    play: Hidden | None = None
    hands: dict[str, Hand] = field(default_factory=dict)
    """In a party game."""
    typed: dict[str, str] = field(default_factory=dict)
    """The names that those with a code name gave."""
    own_list: OwnList = OwnList()
    photos: tuple[Photo, ...] = ()
    shelf: Shelf = field(default_factory=Shelf)

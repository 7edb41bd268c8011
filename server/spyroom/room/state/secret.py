"""The part of a room that no view shows unless it names it."""

from spyroom.room.cards.state import OwnList, Photo, Shelf
from spyroom.room.door.state import Access
from spyroom.room.state.play import PlaySecret
from spyroom.values import Frozen, field
from spyroom.words.deck import Deck


class Secret(Frozen):
    access: Access
    deck: Deck = field(default_factory=Deck)
    play: PlaySecret | None = None
    typed: dict[str, str] = field(default_factory=dict)
    """The names that those with a code name gave."""
    own_list: OwnList = OwnList()
    photos: tuple[Photo, ...] = ()
    shelf: Shelf = field(default_factory=Shelf)

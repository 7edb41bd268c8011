"""What a table's boards are dealt from."""

from collections.abc import Mapping
from typing import Literal, Self

from spyroom.layout import BoardName
from spyroom.pictures.banks import CAPTIONED
from spyroom.room.state.credentials import Digest
from spyroom.values import Frozen, field, replace
from spyroom.words.backs import as_lines

CardKind = Literal["words", "riddles", "things"]
"""What one tap chooses: the table's words, or a bank of pictures."""

BOARD_FOR: Mapping[CardKind, BoardName] = {"words": "5x5", "riddles": "5x4", "things": "4x4"}


class Cards(Frozen, kw_only=True):
    """Whatever sits out is remembered, so that trying another game and coming back loses no choice."""

    banks: tuple[str, ...] = ("classic",)
    """Never empty."""
    use_banks: bool = True
    use_words: bool = True
    """Whether the table's own list is dealt."""
    use_photos: bool = True
    own: int | None = None
    """How many cards of a board are the table's own, if it has said."""
    before_pictures: "Cards | None" = None

    @property
    def dealt_banks(self) -> tuple[str, ...]:
        return self.banks if self.use_banks else ()

    @property
    def has_pictures(self) -> bool:
        return not CAPTIONED.keys().isdisjoint(self.dealt_banks)

    @property
    def of_words(self) -> "Cards":
        """The banks of a game of words, and whether the table's list was dealt, with or without them."""
        if words := tuple(bank for bank in self.banks if bank not in CAPTIONED):
            return Cards(banks=words, use_banks=self.use_banks, use_words=self.use_words)
        before = self.before_pictures or Cards()
        return replace(
            before,
            use_banks=before.use_banks and self.use_banks,
            use_words=before.use_words or self.use_words,
        )

    def dealing(self, banks: tuple[str, ...]) -> Self:
        chosen = banks or self.banks
        before = self.of_words if CAPTIONED.keys() >= set(chosen) else None
        return replace(self, banks=chosen, use_banks=bool(banks), before_pictures=before)


PHOTOS = "/photos/"


class OwnList(Frozen):
    words: tuple[str, ...] = ()
    keys: tuple[str, ...] = ()
    """What the deck knows each word by."""
    languages: tuple[str, ...] = ()
    maker: Digest | None = None
    """As everywhere here: the device that added it, if that is known."""
    backs: dict[str, str] = field(default_factory=dict)
    """By their words, as everywhere here."""
    language: str | None = None
    """Of a list that may need filler, where there is little doubt of it."""

    @property
    def saved(self) -> "SavedList":
        return SavedList(self.words, self.maker, self.backs)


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
    backs: dict[str, str] = field(default_factory=dict)

    @property
    def lines(self) -> tuple[str, ...]:
        return as_lines(self.words, self.backs)


class Replaced(Frozen):
    name: str | None
    """None was the list in use."""
    words: tuple[str, ...]
    maker: Digest | None
    discarded: bool
    """By its maker, for whose later ones it makes way. Any other stays until it is deleted."""
    backs: dict[str, str] = field(default_factory=dict)

    @property
    def lines(self) -> tuple[str, ...]:
        return as_lines(self.words, self.backs)


class Shelf(Frozen):
    saved: dict[str, SavedList] = field(default_factory=dict)
    """The lists that were saved or used here, by name."""
    replaced: tuple[Replaced, ...] = ()
    """The newest first."""
    gone: tuple[int, ...] = ()
    """The checksums of saved lists that were changed or deleted, for the devices that have copies."""

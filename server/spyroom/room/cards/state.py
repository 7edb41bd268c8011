"""What a table's boards are dealt from."""

from typing import Self

from spyroom.pictures.banks import CAPTIONED
from spyroom.values import Frozen, replace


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
        """The banks of a game of words, and whether the table's list was dealt without them."""
        if words := tuple(bank for bank in self.banks if bank not in CAPTIONED):
            return Cards(banks=words, use_banks=self.use_banks)
        before = self.before_pictures or Cards()
        return replace(before, use_banks=before.use_banks and self.use_banks)

    def dealing(self, banks: tuple[str, ...]) -> Self:
        chosen = banks or self.banks
        before = self.of_words if CAPTIONED.keys() >= set(chosen) else None
        return replace(self, banks=chosen, use_banks=bool(banks), before_pictures=before)

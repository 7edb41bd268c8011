"""The size of a board, and how many cards of each kind its key has."""

from collections.abc import Collection, Mapping
from string import ascii_uppercase
from typing import Literal

from spyroom.cards import Card
from spyroom.values import Frozen

BoardName = Literal["5x5", "5x4", "4x4"]


class Layout(Frozen, kw_only=True):
    columns: int
    rows: int
    starter: int
    other_team: int
    bystanders: int
    assassins: int

    @property
    def size(self) -> int:
        return self.columns * self.rows

    def hiding(self, cards: tuple[Card, ...], pictures: Collection[str]) -> tuple[Card, ...]:
        """Cards with these pictures say only where they lie. The very same cards if none has one."""
        if not (pictures and any(card.picture in pictures for card in cards)):
            return cards
        return tuple(
            Card(self.name_of(at)) if card.picture in pictures else card for at, card in enumerate(cards)
        )

    def name_of(self, place: int) -> str:
        """As on a map: B3 is in the second column and the third row."""
        row, column = divmod(place, self.columns)
        return f"{ascii_uppercase[column]}{row + 1}"


FULL = Layout(columns=5, rows=5, starter=9, other_team=8, bystanders=7, assassins=1)

LAYOUTS: Mapping[BoardName, Layout] = {
    "5x5": FULL,
    "5x4": Layout(columns=5, rows=4, starter=8, other_team=7, bystanders=4, assassins=1),
    "4x4": Layout(columns=4, rows=4, starter=6, other_team=5, bystanders=5, assassins=0),
}

MOST_CARDS = max(layout.size for layout in LAYOUTS.values())

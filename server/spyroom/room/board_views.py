"""A board's cards, as every game shows them."""

from collections.abc import Container, Iterable
from itertools import zip_longest

from typing_extensions import TypedDict

from spyroom.cards import Card, Identity
from spyroom.layout import Layout
from spyroom.room.state.public import Public
from spyroom.values import replace


class LayoutView(TypedDict):
    columns: int
    rows: int


class CardView(TypedDict):
    word: str
    covered: Identity | None
    language: str
    picture: str | None
    back: str | None


def layout_view(layout: Layout) -> LayoutView:
    return {"columns": layout.columns, "rows": layout.rows}


def in_sight(
    public: Public, layout: Layout, cards: tuple[Card, ...], turned: Container[int]
) -> Iterable[Card]:
    """Those of a running game: without the photos that are aside, and the backs at which nobody may peek."""
    cards = layout.hiding(cards, public.aside)
    if public.settings.peek:
        return cards
    return (card if at in turned else replace(card, back=None) for at, card in enumerate(cards))


def card_views(cards: Iterable[Card], covered: Iterable[Identity | None] = ()) -> list[CardView]:
    return [
        {
            "word": card.word,
            "covered": cover,
            "language": card.language,
            "picture": card.picture,
            "back": card.back,
        }
        for card, cover in zip_longest(cards, covered)
    ]

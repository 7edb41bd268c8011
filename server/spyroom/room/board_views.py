"""A board's cards, as every game shows them."""

from collections.abc import Iterable
from itertools import zip_longest

from typing_extensions import TypedDict

from spyroom.cards import Card, Identity
from spyroom.layout import Layout


class LayoutView(TypedDict):
    columns: int
    rows: int


class CardView(TypedDict):
    word: str
    covered: Identity | None
    language: str
    picture: str | None


def layout_view(layout: Layout) -> LayoutView:
    return {"columns": layout.columns, "rows": layout.rows}


def card_views(cards: Iterable[Card], covered: Iterable[Identity | None] = ()) -> list[CardView]:
    return [
        {"word": card.word, "covered": cover, "language": card.language, "picture": card.picture}
        for card, cover in zip_longest(cards, covered)
    ]

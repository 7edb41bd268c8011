"""A board's cards, and where those of the next come from."""

from collections.abc import Iterable
from itertools import zip_longest

from typing_extensions import TypedDict

from spyroom.cards import Card, Identity
from spyroom.games.teams.rules.one_key import OneKey
from spyroom.layout import Layout
from spyroom.room.cards.dealing import own_share
from spyroom.room.state.public import Public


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


class CountsView(TypedDict):
    """Of a key that both seats share."""

    starter: int
    other_team: int
    bystanders: int
    assassins: int


class DealView(TypedDict):
    """How many cards of the next board come from where, and the banks that a list would be mixed with."""

    own: int
    banks: int
    mix_with: tuple[str, ...]
    counts: CountsView | None


def deal_view(public: Public) -> DealView:
    own, layout = own_share(public), public.settings.layout
    counts: CountsView = {
        "starter": layout.starter,
        "other_team": layout.other_team,
        "bystanders": layout.bystanders,
        "assassins": layout.assassins,
    }
    return {
        "own": own,
        "banks": layout.size - own,
        "mix_with": public.settings.cards.banks,
        "counts": counts if issubclass(public.mode, OneKey) else None,
    }

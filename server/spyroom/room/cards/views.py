"""Where the cards of the next board come from."""

from typing_extensions import TypedDict

from spyroom.room.cards.dealing import own_share
from spyroom.room.cards.state import BOARD_FOR, CardKind
from spyroom.room.state.public import Public


class CountsView(TypedDict):
    """Of a key that both seats share."""

    starter: int
    other_team: int
    bystanders: int
    assassins: int


class DealView(TypedDict):
    """How many cards of the next board come from where, and the banks that a list would be mixed with.

    `cards` is null while only photos are dealt."""

    cards: CardKind | None
    own: int
    banks: int
    mix_with: tuple[str, ...]
    counts: CountsView | None


def deal_view(public: Public) -> DealView:
    own = own_share(public)
    layout = public.settings.layout
    counts: CountsView = {
        "starter": layout.starter,
        "other_team": layout.other_team,
        "bystanders": layout.bystanders,
        "assassins": layout.assassins,
    }
    return {
        "cards": _kind_of_cards(public),
        "own": own,
        "banks": layout.size - own,
        "mix_with": public.settings.cards.banks,
        "counts": counts if public.mode.shares_key else None,
    }


def _kind_of_cards(public: Public) -> CardKind | None:
    cards = public.settings.cards
    if cards.dealt_banks and BOARD_FOR.keys() >= set(cards.dealt_banks):
        return next(kind for kind in BOARD_FOR if kind in cards.dealt_banks)
    return "words" if cards.dealt_banks or (cards.use_words and public.own_words) else None

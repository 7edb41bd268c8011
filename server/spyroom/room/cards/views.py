"""Where the cards of the next board come from."""

from typing_extensions import TypedDict

from spyroom.room.cards.dealing import own_share
from spyroom.room.state.public import Public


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
    own = own_share(public)
    layout = public.settings.layout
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
        "counts": counts if public.mode.shares_key else None,
    }

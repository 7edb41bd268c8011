"""What a lobby knows of a mode before it is dealt, and the whole games that it offers in one tap."""

from collections.abc import Mapping
from typing import ClassVar, Literal

from spyroom.cards import Identity, Team
from spyroom.layout import FULL, BoardName, Layout
from spyroom.room.cards.state import CardKind
from spyroom.room.record.state import Campaign
from spyroom.room.state.options import Value
from spyroom.values import Frozen

Ruling = Literal["redo", "penalty"]
Outcome = Literal["redo", "penalty", "token"]


class Rulebook:
    __slots__ = ()

    name: ClassVar[str]
    seats: ClassVar[tuple[Team, ...]] = ()
    agents: ClassVar[tuple[Identity, ...]] = ("agent",)
    layouts: ClassVar[Mapping[BoardName, Layout]] = {"5x5": FULL}
    opposed: ClassVar[bool] = False
    """Whether the spymasters play against each other, so that one rules on the other's clues."""
    seats_guess: ClassVar[bool] = False
    """Whether the spymasters guess each other's clues, and so need no operatives."""
    rulings: ClassVar[Mapping[Ruling, Outcome]] = {}
    """The challenges that it has, and what comes of each."""
    shares_key: ClassVar[bool] = False
    """Whether all seats see one key, which has the layout's counts."""
    has_missions: ClassVar[bool] = False
    changed_in_game: ClassVar[frozenset[str]] = frozenset()
    """The settings that can be changed while it is played."""
    unmanned: ClassVar[Team | None] = None
    """A team whose agents are on the board although nobody plays for it."""
    may_decline_cover: ClassVar[bool] = True

    @classmethod
    def mission_options(cls, mission: str, progress: Campaign) -> Mapping[str, Value]:
        """Only reached if it `has_missions`. One that is not open is refused."""
        raise NotImplementedError


class Preset(Frozen):
    mode: type[Rulebook]
    cards: CardKind = "words"
    for_class: bool = False

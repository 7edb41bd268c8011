"""What a lobby knows of a game before it is dealt."""

from collections.abc import Mapping
from typing import ClassVar, Literal

from spyroom.cards import Identity, Team
from spyroom.layout import FULL, BoardName, Layout

Ruling = Literal["redo", "penalty"]
Outcome = Literal["redo", "penalty", "token"]


class Rulebook:
    __slots__ = ()

    seats: ClassVar[tuple[Team, ...]] = ()
    agents: ClassVar[tuple[Identity, ...]] = ("agent",)
    layouts: ClassVar[Mapping[BoardName, Layout]] = {"5x5": FULL}
    opposed: ClassVar[bool] = False
    """Whether the spymasters play against each other, so that one rules on the other's clues."""
    seats_guess: ClassVar[bool] = False
    """Whether the spymasters guess each other's clues, and so need no operatives."""
    rulings: ClassVar[Mapping[Ruling, Outcome]] = {}
    """The challenges that it has, and what comes of each."""
    has_missions: ClassVar[bool] = False
    unmanned: ClassVar[Team | None] = None
    """A team whose agents are on the board although nobody plays for it."""
    may_decline_cover: ClassVar[bool] = True

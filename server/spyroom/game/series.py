"""What a room remembers of its earlier games."""

from dataclasses import dataclass, field
from typing import Literal

from spyroom.game.cards import Team

Record = Literal["fewest_clues", "best_score"]


@dataclass(frozen=True, slots=True)
class Series:
    wins: dict[Team, int] = field(default_factory=lambda: {"red": 0, "blue": 0})
    records: dict[Record, int] = field(default_factory=dict)

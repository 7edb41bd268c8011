"""What a room remembers of its earlier games."""

from dataclasses import dataclass, field
from typing import Literal

from spyroom.game.cards import Team
from spyroom.game.layout import FULL, Layout

Record = Literal["fewest_clues", "best_score"]


@dataclass(frozen=True, slots=True)
class Series:
    wins: dict[Team, int] = field(default_factory=lambda: {"red": 0, "blue": 0})
    records: dict[str, int] = field(default_factory=dict)
    """By `record_key`."""


def record_key(record: Record, layout: Layout) -> str:
    """A small board is done in fewer clues, so each has records of its own."""
    return record if layout.size == FULL.size else f"{record} {layout.columns}x{layout.rows}"

"""What a room remembers of its earlier games."""

from typing import Literal

from spyroom.cards import Team
from spyroom.layout import FULL, Layout
from spyroom.values import Frozen, field

Record = Literal["fewest_clues", "best_score"]


class Series(Frozen):
    wins: dict[Team, int] = field(default_factory=lambda: {"red": 0, "blue": 0})
    records: dict[str, int] = field(default_factory=dict)
    """By `record_key`."""


def record_key(record: Record, layout: Layout) -> str:
    """A small board is done in fewer clues, so each has records of its own."""
    return record if layout.size == FULL.size else f"{record} {layout.columns}x{layout.rows}"

"""The best results that a room keeps of a game without rivals."""

from typing import Literal

from spyroom.layout import FULL, Layout

RecordKind = Literal["fewest_clues", "best_score"]


def record_key(record: RecordKind, layout: Layout) -> str:
    """A small board is done in fewer clues, so each has records of its own."""
    return record if layout.size == FULL.size else f"{record} {layout.columns}x{layout.rows}"

"""What a room remembers of its earlier games."""

from dataclasses import dataclass, field

from spyroom.game.cards import Team


@dataclass(frozen=True, slots=True)
class Records:
    fewest_clues: int | None = None
    best_score: int | None = None


@dataclass(frozen=True, slots=True)
class Series:
    wins: dict[Team, int] = field(default_factory=lambda: {"red": 0, "blue": 0})
    records: Records = Records()

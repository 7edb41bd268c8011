"""What an evening's games add up to."""

from typing import Literal

from spyroom.cards import Team
from spyroom.values import Frozen, field

Counted = Literal["mind_reader", "sharp_eye", "interceptor", "danger_magnet"]
AwardKind = Literal["best_clue", Counted]


class Score(Frozen):
    games: int = 0
    wins: int = 0


class Known(Frozen):
    """Who somebody was, for when the room has forgotten them."""

    name: str
    face: int


class GoodClue(Frozen):
    giver: str
    word: str | None
    count: int
    """How many agents it found."""
    game: int
    line: int
    """Of that game's replay."""


class Reading(Frozen):
    """Of one person's clues by another."""

    found: int = 0
    tried: int = 0


class Evening(Frozen, kw_only=True, tag_field="kind", tag="evening"):
    number: int = 1
    first_game: int = 1
    games: int = 0
    began: float | None = None
    last_played: float | None = None
    ended: float | None = None
    series: dict[Team, int] = field(default_factory=dict)
    """As it stood at the end."""
    scores: dict[str, Score] = field(default_factory=dict)
    people: dict[str, Known] = field(default_factory=dict)
    counts: dict[Counted, dict[str, int]] = field(default_factory=dict)
    clues: tuple[GoodClue, ...] = ()
    """The best first."""
    readings: dict[str, dict[str, Reading]] = field(default_factory=dict)
    """By giver, and then by finder."""
    to_beat: GoodClue | None = None
    """The best clue of all the evenings before."""

    @property
    def game_numbers(self) -> range:
        return range(self.first_game, self.first_game + self.games)


class Award(Frozen):
    kind: AwardKind
    players: tuple[str, ...]
    count: int
    clue: str | None = None
    game: int | None = None
    line: int | None = None


class Register(Frozen, tag_field="kind", tag="register"):
    """For the report of the evening with this number: what its pupils typed."""

    number: int
    typed: dict[str, str]

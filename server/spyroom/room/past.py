"""What a room remembers of its finished games, and what it can show of them."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from spyroom.game.cards import Key, Team
from spyroom.game.modes import StoredBoard

MAX_GAMES = 50

Meant = dict[int, tuple[int, ...]]
"""The cards that each clue was for, by the number of its line in the history."""
AwardKind = Literal["best_clue", "mind_reader", "sharp_eye", "danger_magnet"]


@dataclass(frozen=True, slots=True)
class Participant:
    """As things stood at the game's last move."""

    id: str
    seat: Team | None
    won: bool


@dataclass(frozen=True, slots=True)
class PastGame:
    number: int
    board: StoredBoard
    key: Key
    meant: Meant
    players: tuple[Participant, ...]


@dataclass(frozen=True, slots=True)
class Score:
    games: int = 0
    wins: int = 0


@dataclass(frozen=True, slots=True)
class Evening:
    first_game: int = 1
    scores: dict[str, Score] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Attempts:
    tries: int = 0
    best: int | None = None
    """The fewest clues of a win."""


@dataclass(frozen=True, slots=True)
class Campaign:
    missions: dict[str, Attempts] = field(default_factory=dict)
    streak: int = 0


@dataclass(frozen=True, slots=True)
class Award:
    kind: AwardKind
    player: str
    count: int
    clue: str | None = None


@dataclass(frozen=True, slots=True)
class Replay:
    game: int
    line: int
    kind: Literal["replay"] = "replay"


@dataclass(frozen=True, slots=True)
class Lesson:
    since: float
    by: str | None
    kind: Literal["lesson"] = "lesson"


@dataclass(frozen=True, slots=True)
class Podium:
    best: dict[str, Score]
    awards: tuple[Award, ...]
    kind: Literal["podium"] = "podium"


Show = Annotated[Replay | Lesson | Podium, Field(discriminator="kind")]

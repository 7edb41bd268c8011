"""What a room remembers of its finished games, and what they add up to."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Collection, Iterable
from typing import Literal, Self

from spyroom.cards import Card, Team
from spyroom.layout import Layout
from spyroom.refusal import Refusal
from spyroom.room.state.play import Play
from spyroom.values import Frozen, field, replace

Counted = Literal["whole_clues", "finds", "led_to", "intercepts", "assassins"]
"""A whole clue is one all of whose cards were found. `led_to` are the agents found from somebody's clues."""
AwardKind = Literal["best_clue", "mind_reader", "sharp_eye", "interceptor", "danger_magnet"]


class Score(Frozen):
    games: int = 0
    wins: int = 0

    def __add__(self, other: "Score") -> "Score":
        return Score(self.games + other.games, self.wins + other.wins)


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
    bravos: int = 0

    @property
    def merit(self) -> tuple[int, int]:
        return self.count, self.bravos


class Reading(Frozen):
    """Of one person's clues by another."""

    found: int = 0
    tried: int = 0

    def __add__(self, other: "Reading") -> "Reading":
        return Reading(self.found + other.found, self.tried + other.tried)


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

    @property
    def finds(self) -> Counter[str]:
        """The agents that each has found, or that were found from their clues."""
        return Counter(self.counts.get("finds", {})) + Counter(self.counts.get("led_to", {}))

    @property
    def is_worth_listing(self) -> bool:
        # An evening may have only its series. One whose only game was undone has that too, and a date.
        return bool(self.games or (self.series and self.began is None))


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


class Series(Frozen):
    wins: dict[Team, int] = field(default_factory=lambda: {"red": 0, "blue": 0})
    records: dict[str, int] = field(default_factory=dict)
    """The best results, under names that each game chooses."""


class Participant(Frozen):
    """As things stood at the game's last move."""

    id: str
    seat: Team | None
    won: bool


class Attempts(Frozen):
    tries: int = 0
    best: int | None = None
    """The fewest clues of a win."""


class Campaign(Frozen):
    missions: dict[str, Attempts] = field(default_factory=dict)
    streak: int = 0


class Scores(Frozen):
    """What an undo of a game's last move puts back."""

    games: int = 0
    series: Series = field(default_factory=Series)
    campaign: Campaign = field(default_factory=Campaign)


class Line(Frozen):
    """One step of a replay: a clue, and what came of it."""

    giver: str | None = None
    word: str | None = None
    found: int = 0
    bravos: int = 0
    counts: list[tuple[Counted, str, int]] = field(default_factory=list)
    tries: list[tuple[str, bool]] = field(default_factory=list)
    """Who picked a card, and whether it was right."""


class Story:
    """All that happened in a finished game. Each game has a struct of its own, tagged by `game`."""

    __slots__ = ()

    @property
    @abstractmethod
    def mode(self) -> str: ...

    @property
    @abstractmethod
    def layout(self) -> Layout: ...

    @property
    @abstractmethod
    def cards(self) -> tuple[Card, ...]:
        """Those of its last board."""

    @property
    @abstractmethod
    def named(self) -> Iterable[str | None]: ...

    @abstractmethod
    def lines(self) -> Iterable[Line]: ...

    @abstractmethod
    def without_pictures(self, pictures: Collection[str]) -> Self:
        """The very same story if it has none of them."""

    @abstractmethod
    def without_player(self, who: str) -> Self: ...

    @abstractmethod
    def with_player_as(self, who: str, other: str) -> Self:
        """At most one of them has played in it."""

    def as_result(self, result: Play, players: tuple[Participant, ...]) -> Play:
        """Its result is still up, and follows what has been put right in it."""
        return result

    def without_clue(self, giver: str, number: int) -> Self:
        raise Refusal("invalid", "play.nothing_to_strike")

    def players(self, counted: tuple[Participant, ...]) -> tuple[Participant, ...]:
        """For a game whose result changes when its story is put right."""
        return counted


class PastGame(Frozen, tag_field="kind", tag="game"):
    number: int
    story: Story
    players: tuple[Participant, ...]
    ended: float | None = None
    evening: int = 1
    people: dict[str, Known] = field(default_factory=dict)

    @property
    def last_line(self) -> int:
        """Of its replay."""
        return max(0, len([*self.story.lines()]) - 1)

    def retold(self, story: Story) -> "PastGame":
        return replace(self, story=story, players=story.players(self.players))

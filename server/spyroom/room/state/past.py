"""What a room remembers of its finished games, and what it can show of them."""

from typing import Literal, Self

from spyroom.game.cards import Key, Team
from spyroom.game.modes import AnyMode
from spyroom.game.party.party import Party
from spyroom.game.series import Series
from spyroom.values import Frozen, field, replace

MAX_GAMES = 50

Meant = dict[int, tuple[int, ...]]
"""The cards that each clue was for, by the number of its line in the history."""
Marks = dict[str, tuple[int, ...]]
"""Cards, by the id of whoever marked them."""
AwardKind = Literal["best_clue", "mind_reader", "sharp_eye", "interceptor", "danger_magnet"]


class Participant(Frozen):
    """As things stood at the game's last move."""

    id: str
    seat: Team | None
    won: bool


class PastGame(Frozen):
    number: int
    board: AnyMode | Party
    key: Key
    """Empty for a party game, as is `meant`: its rounds have both."""
    meant: Meant
    players: tuple[Participant, ...]
    intercepts: dict[int, Marks] = field(default_factory=dict)

    @property
    def last_line(self) -> int:
        """Of its replay."""
        if isinstance(self.board, Party):
            return max(0, sum(len(played.revealed) for played in self.board.played) - 1)
        return len(self.board.history) - 1


class Score(Frozen):
    games: int = 0
    wins: int = 0


class Evening(Frozen):
    first_game: int = 1
    scores: dict[str, Score] = field(default_factory=dict)
    number: int = 1
    crown: tuple[str, ...] = ()
    """Who won most on the evening before."""


class Attempts(Frozen):
    tries: int = 0
    best: int | None = None
    """The fewest clues of a win."""


class Campaign(Frozen):
    missions: dict[str, Attempts] = field(default_factory=dict)
    streak: int = 0


class Scores(Frozen):
    """All that finished games count towards. A game counts as soon as it ends."""

    games: int = 0
    series: Series = field(default_factory=Series)
    evening: Evening = field(default_factory=Evening)
    campaign: Campaign = field(default_factory=Campaign)

    def with_new_evening(self) -> Self:
        """One without a game does not count."""
        before = self.evening
        if not before.scores:
            return replace(self, evening=replace(before, first_game=self.games + 1))
        most = max(score.wins for score in before.scores.values())
        crown = tuple(who for who, score in before.scores.items() if score.wins == most > 0)
        return replace(self, evening=Evening(self.games + 1, number=before.number + 1, crown=crown))

    def wiped(self) -> Self:
        return replace(self, series=Series(), evening=Evening(self.games + 1, number=self.evening.number))


class Award(Frozen):
    kind: AwardKind
    player: str
    count: int
    clue: str | None = None


class Replay(Frozen, tag_field="kind", tag="replay"):
    game: int
    line: int


class Lesson(Frozen, tag_field="kind", tag="lesson"):
    since: float
    by: str | None
    also: tuple[str, ...] = ()
    """The players who have joined it."""


class Podium(Frozen, tag_field="kind", tag="podium"):
    best: dict[str, Score]
    awards: tuple[Award, ...]


Show = Replay | Lesson | Podium

"""What a room remembers of its finished games, and what it can show of them."""

from spyroom.cards import Team
from spyroom.games.party.rules.party import Party
from spyroom.games.teams.rules.key import Key
from spyroom.games.teams.rules.modes import AnyMode
from spyroom.room.record.state import Known
from spyroom.room.state.series import Series
from spyroom.values import Frozen, field

Meant = dict[int, tuple[int, ...]]
"""The cards that each clue was for, by the number of its line in the history."""
Marks = dict[str, tuple[int, ...]]
"""Cards, by the id of whoever marked them."""


class Participant(Frozen):
    """As things stood at the game's last move."""

    id: str
    seat: Team | None
    won: bool


class PastGame(Frozen, tag_field="kind", tag="game"):
    number: int
    board: AnyMode | Party
    key: Key
    """Empty for a party game, as is `meant`: its rounds have both."""
    meant: Meant
    players: tuple[Participant, ...]
    intercepts: dict[int, Marks] = field(default_factory=dict)
    ended: float | None = None
    evening: int = 1
    people: dict[str, Known] = field(default_factory=dict)

    @property
    def last_line(self) -> int:
        """Of its replay."""
        if isinstance(self.board, Party):
            return max(0, sum(len(played.revealed) for played in self.board.played) - 1)
        return len(self.board.history) - 1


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

"""The game on the table, with all that ends when it does."""

from collections.abc import Callable
from typing import Literal, Self

from spyroom.cards import Team
from spyroom.games.teams.clock import Clock
from spyroom.games.teams.rules.modes import AnyMode
from spyroom.room.settings.changing import Timer
from spyroom.room.state.past import Participant, Scores
from spyroom.values import Frozen, field, replace

MoveKind = Literal["clue", "withdraw", "challenge", "cover", "guess", "end_turn", "timeout"]


class Move(Frozen):
    kind: MoveKind
    card: int | None = None


Vote = int | Literal["end_turn"]


class Ballot(Frozen):
    """The votes for the next card."""

    side: Team
    votes: dict[str, Vote] = field(default_factory=dict)
    deadline: float | None = None
    """Once half have voted."""


class Undo(Frozen):
    """How things stood before the last move, and which spymasters want to go back."""

    board: AnyMode
    move: Move | None = None
    scores: Scores | None = None
    """If that move ended the game."""
    paused: bool = False
    """A clock that the move took away had been stopped by the table."""
    agreed: tuple[Team, ...] = ()


class TeamPlay(Frozen, kw_only=True):
    board: AnyMode
    dealt: float = 0
    languages: tuple[str, ...]
    """In which clues are judged."""
    lone_guesser: str | None = None
    """Who was the only operative at the deal."""
    conferring: bool = False
    pointing: dict[str, int] = field(default_factory=dict)
    hunches: dict[str, tuple[int, ...]] = field(default_factory=dict)
    timer: Timer | None = None
    vote: bool = False
    """These two settings as they stood when the turn began."""
    ballot: Ballot | None = None
    hourglass: float | None = None
    hourglass_turned: bool = False
    """In this turn."""
    clock: Clock | None = None
    undo: Undo | None = None
    key_shown: bool = False
    players: tuple[Participant, ...] = ()
    ended: float | None = None
    """These two once it is over."""
    number: int | None = None
    """Once it is among the room's past games."""

    def reboarding(self, change: Callable[[AnyMode], AnyMode]) -> Self:
        """An undo does not take this back."""
        undo = self.undo and replace(self.undo, board=change(self.undo.board))
        return replace(self, board=change(self.board), undo=undo)

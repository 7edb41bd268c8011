"""The game on the table, with all that ends when it does."""

from typing import Literal

from spyroom.game.cards import Team
from spyroom.game.modes import AnyMode
from spyroom.room.state.clock import Clock
from spyroom.room.state.past import Participant, Scores
from spyroom.values import Frozen, field

MoveKind = Literal["clue", "withdraw", "challenge", "cover", "guess", "end_turn", "timeout"]


class Move(Frozen):
    kind: MoveKind
    card: int | None = None


class Undo(Frozen):
    """How things stood before the last move, and which spymasters want to go back."""

    board: AnyMode
    move: Move | None = None
    scores: Scores | None = None
    """If that move ended the game."""
    paused: bool = False
    """A clock that the move took away had been stopped by the table."""
    agreed: tuple[Team, ...] = ()


class Play(Frozen, kw_only=True):
    board: AnyMode
    languages: tuple[str, ...]
    """In which clues are judged."""
    lone_guesser: str | None = None
    """Who was the only operative at the deal."""
    conferring: bool = False
    pointing: dict[str, int] = field(default_factory=dict)
    clock: Clock | None = None
    undo: Undo | None = None
    key_shown: bool = False
    players: tuple[Participant, ...] = ()
    """Once it is over."""
    number: int | None = None
    """Once it is among the room's past games."""

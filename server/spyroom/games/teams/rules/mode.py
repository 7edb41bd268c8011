"""What differs between the modes. `KeyedBoard` checks a move, and the mode says what comes of it."""

from abc import abstractmethod
from random import Random
from typing import ClassVar, Self

from spyroom.cards import TEAMS, Identity, Team
from spyroom.games.teams.rules.board import Board, Clue, Number
from spyroom.games.teams.rules.key import Key, Side
from spyroom.games.teams.rules.records import RecordKind
from spyroom.room.record.state import Series
from spyroom.room.state.rulebook import Rulebook, Ruling
from spyroom.values import Abstract


class Mode(Board, Rulebook, metaclass=Abstract, tag_field="mode"):
    """A board that knows its rules. A mode adds its options and its own state as fields."""

    seats: ClassVar[tuple[Team, ...]] = TEAMS
    agents: ClassVar[tuple[Identity, ...]] = TEAMS
    changed_in_game = frozenset({"timer", "adjust_timer", "vote"})

    @abstractmethod
    def deal(self, last_starter: Team | None, chance: Random) -> tuple[Self, Key]:
        """Draws a key for cards that have just been laid out, and says who starts."""

    @abstractmethod
    def guess(self, key: Key, side: Team, card: int, by: str | None) -> Self: ...

    @abstractmethod
    def pass_turn(self) -> Self: ...

    @abstractmethod
    def guess_limit(self, clue: Clue) -> Number: ...

    @property
    @abstractmethod
    def identities(self) -> tuple[Identity, ...]:
        """Those that the key has."""

    @property
    def givers(self) -> tuple[Team, ...]:
        return (self.turn,)

    @property
    def done_seats(self) -> tuple[Team, ...]:
        """Those that have nothing left to give clues to, while the game goes on."""
        return ()

    @property
    def guessers(self) -> tuple[Team, ...]:
        return (self.turn,)

    @property
    def may_stop(self) -> bool:
        return self.clue is not None and bool(self.history[-1].guesses)

    @property
    def record(self) -> RecordKind | None:
        """The room's record that a win could beat."""
        return None

    def guessable(self, side: Team) -> list[int]:
        return self.uncovered

    def coverable(self, key: Key) -> list[int]:
        """In the phase `penalty`."""
        return []

    def challenge(self, ruling: Ruling) -> Self:
        """Only reached with one of its `rulings`."""
        raise NotImplementedError

    def cover(self, key: Key, card: int) -> Self:
        """Only reached with a `coverable` card."""
        raise NotImplementedError

    def score(self, series: Series) -> Series:
        """The series after this finished game."""
        return series

    def whole_key(self, key: Key) -> Side:
        """The key as one picture, for the end of the game."""
        return key["red"]

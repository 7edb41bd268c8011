"""What differs between the modes. `Game` checks that a move is allowed; the mode says what comes of it."""

from abc import ABC, abstractmethod
from random import Random
from typing import ClassVar

from spyroom.game.cards import TEAMS, Key, Side, Team
from spyroom.game.series import Series
from spyroom.game.table import Clue, Number, Rules, Ruling, Table


class Mode(ABC):
    seats: ClassVar[tuple[Team, ...]] = TEAMS
    options: ClassVar[tuple[str, ...]]
    """The fields of `Rules` that mean something in this mode."""
    opposed: ClassVar[bool] = False
    """Whether the spymasters play against each other, so that one rules on the other's clues."""
    rulings: ClassVar[tuple[Ruling, ...]] = ()
    """The challenges that screens offer."""
    may_decline_cover: ClassVar[bool] = True

    @abstractmethod
    def deal(
        self, rules: Rules, words: tuple[str, ...], last_starter: Team | None, chance: Random
    ) -> tuple[Table, Key]: ...

    @abstractmethod
    def guess(self, table: Table, key: Key, side: Team, card: int) -> Table: ...

    @abstractmethod
    def pass_turn(self, table: Table) -> Table: ...

    def guessers(self, table: Table) -> tuple[Team, ...]:
        return (table.turn,)

    def guess_limit(self, rules: Rules, clue: Clue) -> Number:
        if clue.number == "unlimited" or (clue.number == 0 and rules.zero == "unlimited"):
            return "unlimited"
        return clue.number + 1

    def challenge(self, table: Table, ruling: Ruling) -> Table:
        """Only reached in a mode with `rulings`."""
        raise NotImplementedError

    def cover(self, table: Table, key: Key, card: int) -> Table:
        """Only reached in a mode that enters the phase `penalty`."""
        raise NotImplementedError

    def score(self, series: Series, table: Table) -> Series:
        """The series after this finished game."""
        return series

    def whole_key(self, key: Key) -> Side:
        """The key as one picture, for the end of the game."""
        return key["red"]

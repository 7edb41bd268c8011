"""What the classic game and co-op share: one key for both seats, and a number that limits the guesses."""

from abc import abstractmethod
from random import Random
from typing import Annotated, Self

from spyroom.cards import TEAMS, Identity, Team, other
from spyroom.games.teams.rules.board import Clue, Guess, Number, Result, Turn, Winner
from spyroom.games.teams.rules.key import Key, agents_of, shuffled
from spyroom.games.teams.rules.mode import Mode
from spyroom.layout import LAYOUTS
from spyroom.room.state.options import Allowed
from spyroom.values import replace


class OneKey(Mode, kw_only=True):
    layouts = LAYOUTS
    shares_key = True

    zero: Annotated[str, Allowed(("unlimited", "one_guess"))] = "unlimited"
    must_guess: Annotated[bool, Allowed((True, False))] = True

    @property
    def double_agents(self) -> int:
        return 0

    @abstractmethod
    def winner_by_assassin(self) -> Winner: ...

    @abstractmethod
    def decided(self) -> Self | None:
        """The end of the game, if the card that has just been covered was a team's last."""

    @property
    def identities(self) -> tuple[Identity, ...]:
        usual: tuple[Identity, ...] = (*TEAMS, "bystander")
        if self.layout.assassins:
            usual += ("assassin",)
        return (*usual, "double") if self.double_agents else usual

    @property
    def may_stop(self) -> bool:
        return self.clue is not None and (bool(self.history[-1].guesses) or not self.must_guess)

    def deal_to(self, starter: Team, chance: Random) -> tuple[Self, Key]:
        counts = self._counts(starter)
        remaining: dict[Identity, int] = {team: counts[team] + counts["double"] for team in TEAMS}
        key = dict.fromkeys(TEAMS, shuffled(counts, chance))
        return replace(self, starter=starter, turn=starter, remaining=remaining), key

    def guess_limit(self, clue: Clue) -> Number:
        if clue.number == "unlimited" or (clue.number == 0 and self.zero == "unlimited"):
            return "unlimited"
        return clue.number + 1

    def guess(self, key: Key, side: Team, card: int, by: str | None) -> Self:
        identity = key[side][card]
        board = self.guessing(Guess(card, side, identity, by)).covering(card, identity)
        if identity == "assassin":
            return board.ending(Result(self.winner_by_assassin(), "assassin"))
        if over := board.decided():
            return over
        if identity not in agents_of(side) or board.guesses_left == 1:
            return board.pass_turn()
        if isinstance(board.guesses_left, int):
            return replace(board, guesses_left=board.guesses_left - 1)
        return board

    def cover(self, key: Key, card: int) -> Self:
        identity = key[self.turn][card]
        covering = Turn(self.turn, guesses=(Guess(card, self.turn, identity),), notes=("cover",))
        board = replace(self.recording(covering).covering(card, identity), phase="clue")
        return board.decided() or board

    def _counts(self, starter: Team) -> dict[Identity, int]:
        return {
            starter: self.layout.starter - self.double_agents,
            other(starter): self.layout.other_team,
            "bystander": self.layout.bystanders,
            "assassin": self.layout.assassins,
            "double": self.double_agents,
        }

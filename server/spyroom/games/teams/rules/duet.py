"""Two sides, each with its own half of the key, find fifteen agents together before the tokens run out."""

from collections.abc import Mapping
from random import Random
from typing import Annotated, ClassVar, Self

from spyroom.cards import TEAMS, Identity, Team, other
from spyroom.games.teams.rules.board import Clue, Guess, Number, Result, Turn
from spyroom.games.teams.rules.key import Key, Side, shuffled
from spyroom.games.teams.rules.missions import MISSIONS
from spyroom.games.teams.rules.mode import Mode
from spyroom.games.teams.rules.progress import open_missions
from spyroom.refusal import Refusal
from spyroom.room.record.state import Campaign
from spyroom.room.state.options import Allowed, Value
from spyroom.room.state.rulebook import Outcome, Ruling
from spyroom.values import replace

AGENTS = 15

# How many cards show each pair: (red's side, blue's side).
PAIRS: dict[tuple[Identity, Identity], int] = {
    ("agent", "agent"): 3,
    ("agent", "bystander"): 5,
    ("agent", "assassin"): 1,
    ("bystander", "agent"): 5,
    ("bystander", "bystander"): 7,
    ("bystander", "assassin"): 1,
    ("assassin", "agent"): 1,
    ("assassin", "bystander"): 1,
    ("assassin", "assassin"): 1,
}


class Duet(Mode, kw_only=True, tag="duet"):
    name = "duet"
    agents = ("agent",)
    seats_guess = True
    has_missions = True
    rulings: ClassVar[Mapping[Ruling, Outcome]] = {"penalty": "token"}

    tokens: Annotated[int, Allowed(range(6, 12))] = 9
    mistakes: Annotated[int | None, Allowed((None, *range(12)), at_most="tokens")] = None
    tokens_left: int = 0
    mistakes_left: int | None = None
    marks: tuple[Guess, ...] = ()
    """Bystanders that one side has met, and that the other side may still guess."""
    finished: tuple[Team, ...] = ()
    """Seats with no agents left on their side of the key."""

    @classmethod
    def mission_options(cls, mission: str, progress: Campaign) -> Mapping[str, Value]:
        if mission not in open_missions(progress):
            raise Refusal("invalid", "campaign.not_open" if mission in MISSIONS else "campaign.no_mission")
        return {"tokens": MISSIONS[mission].tokens, "mistakes": MISSIONS[mission].mistakes}

    @property
    def identities(self) -> tuple[Identity, ...]:
        return ("agent", "bystander", "assassin")

    @property
    def givers(self) -> tuple[Team, ...]:
        return TEAMS if self.turn_number == 1 and self.phase == "clue" else (self.turn,)

    @property
    def done_seats(self) -> tuple[Team, ...]:
        return self.finished

    @property
    def guessers(self) -> tuple[Team, ...]:
        if self.sudden_death:
            return tuple(side for side in TEAMS if other(side) not in self.finished)
        return (other(self.turn),)

    def deal(self, last_starter: Team | None, chance: Random) -> tuple[Self, Key]:
        red, blue = zip(*shuffled(PAIRS, chance), strict=True)
        giver = chance.choice(TEAMS)
        board = replace(self, starter=giver, turn=giver, remaining={"agent": AGENTS}, tokens_left=self.tokens)
        return replace(board, mistakes_left=self.mistakes), {"red": red, "blue": blue}

    def guessable(self, side: Team) -> list[int]:
        tried = {mark.card for mark in self.marks if mark.side == side}
        return [card for card in self.uncovered if card not in tried]

    def guess_limit(self, clue: Clue) -> Number:
        return "unlimited"

    def guess(self, key: Key, side: Team, card: int, by: str | None) -> Self:
        guess = Guess(card, side, key[other(side)][card], by)
        board = self.guessing(guess)
        if guess.identity == "assassin":
            return board._turning_over(guess).ending(Result("none", "assassin"))
        if guess.identity == "bystander":
            met_both_ways = any(mark.card == card for mark in self.marks)
            board = (
                board._turning_over(guess) if met_both_ways else replace(board, marks=(*self.marks, guess))
            )
            if self.sudden_death:
                return board.ending(Result("none", "sudden_death"))
            return board._making_mistake().pass_turn()
        board = board._turning_over(guess)
        if board.remaining["agent"] == 0:
            return board.ending(Result("all", "agents"))
        return replace(board, finished=tuple(seat for seat in TEAMS if board._all_found(key[seat])))

    def pass_turn(self) -> Self:
        giver = self.turn if other(self.turn) in self.finished else other(self.turn)
        board = self._spending_token().passing_to(giver)
        if board.tokens_left:
            return board
        return replace(
            board.recording(Turn(giver, notes=("sudden_death",))), phase="guess", guesses_left="unlimited"
        )

    def challenge(self, ruling: Ruling) -> Self:
        return self.noting("token")._spending_token()

    def whole_key(self, key: Key) -> Side:
        weight: tuple[Identity, ...] = ("bystander", "assassin", "agent")
        return tuple(max(pair, key=weight.index) for pair in zip(key["red"], key["blue"], strict=True))

    def _turning_over(self, guess: Guess) -> Self:
        marks = tuple(mark for mark in self.marks if mark.card != guess.card)
        return replace(self.covering(guess.card, guess.identity), marks=marks)

    def _making_mistake(self) -> Self:
        """Once the allowed ones are used up, each costs a token besides the turn's own."""
        if self.mistakes_left is None:
            return self
        return (
            replace(self, mistakes_left=self.mistakes_left - 1)
            if self.mistakes_left
            else self._spending_token()
        )

    def _spending_token(self) -> Self:
        return replace(self, tokens_left=max(0, self.tokens_left - 1))

    def _all_found(self, side: Side) -> bool:
        return all(side[card] != "agent" for card in self.uncovered)

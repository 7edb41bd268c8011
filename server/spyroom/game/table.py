"""A game as the whole room sees it. Nothing here knows an uncovered card's identity."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from spyroom.game.cards import CARDS, Identity, Team

MAX_HISTORY = 60

ModeName = Literal["classic", "coop", "duet"]
Number = int | Literal["unlimited"]
Ruling = Literal["redo", "penalty"]
Note = Literal["allowed", "withdrawn", "redo", "penalty", "token", "cover", "timeout", "sudden_death"]


@dataclass(frozen=True, slots=True)
class Rules:
    mode: ModeName = "classic"
    zero: Literal["unlimited", "one_guess"] = "unlimited"
    must_guess: bool = True
    double_agent: bool = False
    rival: bool = False
    tokens: int = 9


@dataclass(frozen=True, slots=True)
class Clue:
    word: str | None
    number: Number


@dataclass(frozen=True, slots=True)
class Guess:
    card: int
    side: Team
    identity: Identity


@dataclass(frozen=True, slots=True)
class Turn:
    """A line of the history: a clue, what was guessed, and what else befell it."""

    team: Team
    clue: Clue | None = None
    guesses: tuple[Guess, ...] = ()
    notes: tuple[Note, ...] = ()


@dataclass(frozen=True, slots=True)
class Result:
    winner: Team | Literal["all", "none"]
    reason: Literal["agents", "assassin", "rival", "sudden_death"]
    score: int | None = None


@dataclass(frozen=True, slots=True)
class Table:
    rules: Rules
    words: tuple[str, ...]
    starter: Team
    turn: Team
    remaining: dict[Identity, int]
    phase: Literal["clue", "guess", "penalty", "over"] = "clue"
    covered: tuple[Identity | None, ...] = (None,) * CARDS
    turn_number: int = 1
    clue: Clue | None = None
    clues_given: int = 0
    guesses_left: Number | None = None
    history: tuple[Turn, ...] = ()
    result: Result | None = None
    tokens_left: int | None = None
    marks: tuple[Guess, ...] = ()
    """Bystanders that one side has met, and that the other side may still guess."""
    finished: tuple[Team, ...] = ()
    """Seats with no agents left on their side of the key."""

    @property
    def visible(self) -> list[str]:
        return [word for word, cover in zip(self.words, self.covered, strict=True) if cover is None]

    @property
    def sudden_death(self) -> bool:
        return self.phase == "guess" and self.clue is None

    @property
    def clue_is_fresh(self) -> bool:
        """Until the first guess a clue can be withdrawn, or challenged once."""
        return (
            self.clue is not None and not self.history[-1].guesses and "token" not in self.history[-1].notes
        )

    @property
    def may_stop(self) -> bool:
        return self.clue is not None and (bool(self.history[-1].guesses) or not self.rules.must_guess)

    def is_marked(self, card: int, side: Team) -> bool:
        return any(mark.card == card and mark.side == side for mark in self.marks)

    def recording(self, turn: Turn) -> Self:
        return replace(self, history=(*self.history, turn)[-MAX_HISTORY:])

    def noting(self, note: Note) -> Self:
        last = self.history[-1]
        return replace(self, history=(*self.history[:-1], replace(last, notes=(*last.notes, note))))

    def guessing(self, guess: Guess) -> Self:
        last = self.history[-1]
        return replace(self, history=(*self.history[:-1], replace(last, guesses=(*last.guesses, guess))))

    def covering(self, card: int, identity: Identity) -> Self:
        counted = ("red", "blue") if identity == "double" else (identity,)
        return replace(
            self,
            covered=(*self.covered[:card], identity, *self.covered[card + 1 :]),
            remaining={kind: left - (kind in counted) for kind, left in self.remaining.items()},
        )

    def striking(self, note: Note) -> Self:
        """The clue does not count, and the same seat gives another."""
        return replace(
            self.noting(note), phase="clue", clue=None, guesses_left=None, clues_given=self.clues_given - 1
        )

    def passing_to(self, team: Team, phase: Literal["clue", "penalty"] = "clue") -> Self:
        return replace(
            self, turn=team, phase=phase, clue=None, guesses_left=None, turn_number=self.turn_number + 1
        )

    def ending(self, result: Result) -> Self:
        return replace(self, phase="over", clue=None, guesses_left=None, result=result)

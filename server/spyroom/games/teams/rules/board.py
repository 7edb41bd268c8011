"""A game as the whole room sees it. Nothing here knows an uncovered card's identity."""

from collections.abc import Callable, Collection, Iterable
from typing import Literal, Self

from spyroom.cards import Card, Identity, Team, meanings
from spyroom.games.teams.rules.key import agents_of
from spyroom.layout import Layout
from spyroom.values import Frozen, replace

MAX_HISTORY = 60
MAX_NUMBER = 9

Number = int | Literal["unlimited"]
Note = Literal["allowed", "withdrawn", "redo", "penalty", "token", "cover", "timeout", "sudden_death"]
Winner = Team | Literal["all", "none"]
Reason = Literal["agents", "assassin", "rival", "sudden_death"]


class Clue(Frozen):
    word: str | None
    number: Number


class Guess(Frozen):
    card: int
    side: Team
    identity: Identity
    by: str | None = None

    @property
    def hit(self) -> bool:
        return self.identity in agents_of(self.side)


class Turn(Frozen):
    """A line of the history: a clue, what was guessed, and what else befell it."""

    team: Team
    clue: Clue | None = None
    guesses: tuple[Guess, ...] = ()
    notes: tuple[Note, ...] = ()
    giver: str | None = None

    @property
    def hits(self) -> set[int]:
        return {guess.card for guess in self.guesses if guess.hit}

    @property
    def was_struck(self) -> bool:
        return not {"withdrawn", "redo", "penalty"}.isdisjoint(self.notes)


class Result(Frozen):
    winner: Winner
    reason: Reason
    score: int | None = None


class Board(Frozen, kw_only=True):
    layout: Layout
    cards: tuple[Card, ...]
    covered: tuple[Identity | None, ...]
    remaining: dict[Identity, int]
    starter: Team
    turn: Team
    phase: Literal["clue", "guess", "penalty", "over"] = "clue"
    turn_number: int = 1
    clue: Clue | None = None
    clues_given: int = 0
    guesses_left: Number | None = None
    history: tuple[Turn, ...] = ()
    lines: int = 0
    """How many the history has had, also those that it has since dropped."""
    result: Result | None = None

    @property
    def uncovered(self) -> list[int]:
        return [card for card, cover in enumerate(self.covered) if not cover]

    @property
    def visible(self) -> dict[str, str]:
        return meanings(self.cards[card] for card in self.uncovered)

    @property
    def numbered_history(self) -> Iterable[tuple[int, Turn]]:
        return enumerate(self.history, self.lines - len(self.history) + 1)

    @property
    def sudden_death(self) -> bool:
        return self.phase == "guess" and self.clue is None

    @property
    def clue_is_fresh(self) -> bool:
        """Until the first guess a clue can be withdrawn, unless it has already cost a token."""
        return (
            self.clue is not None and not self.history[-1].guesses and "token" not in self.history[-1].notes
        )

    @property
    def may_challenge(self) -> bool:
        return self.clue_is_fresh and "allowed" not in self.history[-1].notes

    def recording(self, turn: Turn) -> Self:
        return replace(self, history=(*self.history, turn)[-MAX_HISTORY:], lines=self.lines + 1)

    def without_words(self, goes: Callable[[Turn], bool]) -> Self:
        """Those clues become spoken ones."""
        history = tuple(
            replace(turn, clue=replace(turn.clue, word=None)) if turn.clue and goes(turn) else turn
            for turn in self.history
        )
        return replace(self, history=history, clue=self.clue and history[-1].clue)

    def without_pictures(self, pictures: Collection[str]) -> Self:
        cards = self.layout.hiding(self.cards, pictures)
        return self if cards is self.cards else replace(self, cards=cards)

    def with_player_as(self, player: str, other: str | None) -> Self:
        def named(turn: Turn) -> Turn:
            guesses = tuple(replace(each, by=other) if each.by == player else each for each in turn.guesses)
            return replace(turn, guesses=guesses, giver=other if turn.giver == player else turn.giver)

        return replace(self, history=tuple(map(named, self.history)))

    def without_player(self, player: str) -> Self:
        """Their clues become spoken ones, and their moves the team's."""
        return self.without_words(lambda turn: turn.giver == player).with_player_as(player, None)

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

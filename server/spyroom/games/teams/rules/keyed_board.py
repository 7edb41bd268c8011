"""A board with its key, and the moves that can be made on it."""

from collections.abc import Mapping
from random import Random
from typing import Any

from spyroom.cards import Card, Team
from spyroom.games.teams.rules.board import MAX_NUMBER, Clue, Note, Turn
from spyroom.games.teams.rules.key import Key, agents_of
from spyroom.games.teams.rules.modes import AnyMode
from spyroom.layout import Layout
from spyroom.refusal import Refusal
from spyroom.room.state.rulebook import Ruling
from spyroom.values import Frozen, replace


class KeyedBoard(Frozen):
    board: AnyMode
    key: Key

    @staticmethod
    def deal(
        mode: type[AnyMode],
        options: Mapping[str, Any],
        layout: Layout,
        cards: tuple[Card, ...],
        last_starter: Team | None,
        chance: Random,
    ) -> "KeyedBoard":
        covered = (None,) * layout.size
        laid_out = mode(
            layout=layout, cards=cards, covered=covered, remaining={}, starter="red", turn="red", **options
        )
        return KeyedBoard(*laid_out.deal(last_starter, chance))

    def as_giver(self, seat: Team) -> "KeyedBoard":
        """Where either seat may begin, whoever does is the starter."""
        if seat == self.board.turn or seat not in self.board.givers:
            return self
        return KeyedBoard(replace(self.board, turn=seat, starter=seat), self.key)

    def agents(self, seat: Team) -> list[int]:
        """Those that are still to be found."""
        side = self.key[seat]
        agents = agents_of(seat)
        return [card for card in self.board.uncovered if side[card] in agents]

    @property
    def highest_number(self) -> int:
        return min(MAX_NUMBER, len(self.agents(self.board.turn)))

    def check(self, clue: Clue) -> None:
        self._expect("clue")
        if clue.number != "unlimited" and clue.number > self.highest_number:
            raise Refusal("clue_too_high", "play.too_high", left=self.highest_number)

    def give(self, clue: Clue, giver: str | None, *notes: Note) -> AnyMode:
        self.check(clue)
        board = self.board.recording(Turn(self.board.turn, clue, notes=notes, giver=giver))
        limit = board.guess_limit(clue)
        return replace(board, phase="guess", clue=clue, guesses_left=limit, clues_given=board.clues_given + 1)

    def withdraw(self) -> AnyMode:
        self._expect_clue_open(self.board.clue_is_fresh)
        return self.board.striking("withdrawn")

    def challenge(self, ruling: Ruling) -> AnyMode:
        self._expect_clue_open(self.board.may_challenge)
        if ruling not in self.board.rulings:
            raise Refusal("invalid", "play.no_such_ruling", ruling=ruling)
        return self.board.challenge(ruling)

    def cover(self, card: int | None, by: str | None = None) -> AnyMode:
        self._expect("penalty")
        if card is None and self.board.may_decline_cover:
            return replace(self.board, phase="clue")
        if card is not None:
            self.expect_uncovered(card)
        if card is None or card not in self.board.coverable(self.key):
            raise Refusal("invalid", "play.cover_rival" if self.board.unmanned else "play.cover_own")
        board = self.board.cover(self.key, card)
        return replace(board, history=(*board.history[:-1], replace(board.history[-1], giver=by)))

    def check_guess(self, side: Team, card: int) -> None:
        self._expect("guess")
        self.expect_uncovered(card)
        if card not in self.board.guessable(side):
            raise _gone(self.board.cards[card], "play.marked")

    def guess(self, side: Team, card: int, by: str | None) -> AnyMode:
        self.check_guess(side, card)
        return self.board.guess(self.key, side, card, by)

    def end_turn(self) -> AnyMode:
        self._expect("guess")
        if self.board.sudden_death:
            raise Refusal("not_now", "play.sudden_death")
        if not self.board.may_stop:
            raise Refusal("must_guess", "play.must_guess")
        return self.board.pass_turn()

    def time_out(self) -> AnyMode:
        board = self.board if self.board.clue else self.board.recording(Turn(self.board.turn))
        return board.noting("timeout").pass_turn()

    def _expect(self, phase: str) -> None:
        if self.board.phase != phase:
            now = "sudden_death" if self.board.sudden_death else f"in_{self.board.phase}"
            raise Refusal("not_now", f"play.{now}")

    def _expect_clue_open(self, is_open: bool) -> None:
        self._expect("guess")
        if not is_open:
            raise Refusal("not_now", "play.sudden_death" if self.board.sudden_death else "play.clue_stands")

    def expect_uncovered(self, card: int) -> None:
        if card >= self.board.layout.size:
            raise Refusal("invalid", "play.no_such_card", last=self.board.layout.size - 1)
        if self.board.covered[card]:
            raise _gone(self.board.cards[card], "play.covered")


def _gone(card: Card, sentence: str) -> Refusal:
    """A picture's word is not in the reader's language."""
    return Refusal("card_covered", "play.picture_gone" if card.picture else sentence, card=card.word)

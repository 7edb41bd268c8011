"""A table with its key, and the moves that can be made on it."""

from dataclasses import dataclass, replace
from random import Random

from spyroom.game.cards import Key, Team, is_agent
from spyroom.game.classic import Classic
from spyroom.game.coop import Coop
from spyroom.game.duet import Duet
from spyroom.game.mode import Mode
from spyroom.game.table import Clue, ModeName, Note, Rules, Ruling, Table, Turn
from spyroom.refusal import Refusal

MODES: dict[ModeName, Mode] = {"classic": Classic(), "coop": Coop(), "duet": Duet()}


@dataclass(frozen=True, slots=True)
class Game:
    table: Table
    key: Key

    @staticmethod
    def deal(rules: Rules, words: tuple[str, ...], last_starter: Team | None, chance: Random) -> "Game":
        return Game(*MODES[rules.mode].deal(rules, words, last_starter, chance))

    @property
    def mode(self) -> Mode:
        return MODES[self.table.rules.mode]

    def agents_left(self, seat: Team) -> int:
        cards = zip(self.key[seat], self.table.covered, strict=True)
        return sum(cover is None and is_agent(identity, seat) for identity, cover in cards)

    def check(self, clue: Clue) -> None:
        self._expect("clue")
        left = self.agents_left(self.table.turn)
        if clue.number != "unlimited" and clue.number > left:
            raise Refusal("clue_too_high", "play.too_high", left=left)

    def give(self, clue: Clue, *notes: Note) -> "Game":
        self.check(clue)
        table = self.table.recording(Turn(self.table.turn, clue, notes=notes))
        limit = self.mode.guess_limit(table.rules, clue)
        return self._on(
            replace(table, phase="guess", clue=clue, guesses_left=limit, clues_given=table.clues_given + 1)
        )

    def withdraw(self) -> "Game":
        self._expect_fresh_clue()
        return self._on(self.table.striking("withdrawn"))

    def challenge(self, ruling: Ruling) -> "Game":
        self._expect_fresh_clue()
        return self._on(self.mode.challenge(self.table, ruling))

    def cover(self, card: int | None) -> "Game":
        self._expect("penalty")
        if card is not None:
            self._expect_uncovered(card)
            return self._on(self.mode.cover(self.table, self.key, card))
        if not self.mode.may_decline_cover:
            raise Refusal("invalid", "play.cover_rival")
        return self._on(replace(self.table, phase="clue"))

    def check_guess(self, side: Team, card: int) -> None:
        self._expect("guess")
        self._expect_uncovered(card)
        if self.table.is_marked(card, side):
            raise Refusal("card_covered", "play.marked", card=self.table.words[card])

    def guess(self, side: Team, card: int) -> "Game":
        self.check_guess(side, card)
        return self._on(self.mode.guess(self.table, self.key, side, card))

    def end_turn(self) -> "Game":
        self._expect("guess")
        if self.table.sudden_death:
            raise Refusal("not_now", "play.sudden_death")
        if not self.table.may_stop:
            raise Refusal("must_guess", "play.must_guess")
        return self._on(self.mode.pass_turn(self.table))

    def time_out(self) -> "Game":
        table = self.table if self.table.clue else self.table.recording(Turn(self.table.turn))
        return self._on(self.mode.pass_turn(table.noting("timeout")))

    def _on(self, table: Table) -> "Game":
        return Game(table, self.key)

    def _expect(self, phase: str) -> None:
        if self.table.phase != phase:
            now = "sudden_death" if self.table.sudden_death else f"in_{self.table.phase}"
            raise Refusal("not_now", f"play.{now}")

    def _expect_fresh_clue(self) -> None:
        self._expect("guess")
        if not self.table.clue_is_fresh:
            raise Refusal("not_now", "play.sudden_death" if self.table.sudden_death else "play.clue_stands")

    def _expect_uncovered(self, card: int) -> None:
        if self.table.covered[card]:
            raise Refusal("card_covered", "play.covered", card=self.table.words[card])

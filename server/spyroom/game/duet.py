"""Two sides, each with its own half of the key, find fifteen agents together before the tokens run out."""

from dataclasses import replace
from random import Random

from spyroom.game.cards import TEAMS, Identity, Key, Side, Team, other, shuffled
from spyroom.game.mode import Mode
from spyroom.game.table import Clue, Guess, Number, Result, Rules, Ruling, Table, Turn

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


class Duet(Mode):
    options = ("tokens",)
    rulings = ("penalty",)

    def deal(
        self, rules: Rules, words: tuple[str, ...], last_starter: Team | None, chance: Random
    ) -> tuple[Table, Key]:
        red, blue = zip(*shuffled(PAIRS, chance), strict=True)
        giver = chance.choice(TEAMS)
        table = Table(rules, words, giver, giver, {"agent": AGENTS}, tokens_left=rules.tokens)
        return table, {"red": red, "blue": blue}

    def guessers(self, table: Table) -> tuple[Team, ...]:
        if table.sudden_death:
            return tuple(side for side in TEAMS if other(side) not in table.finished)
        return (other(table.turn),)

    def guess_limit(self, rules: Rules, clue: Clue) -> Number:
        return "unlimited"

    def guess(self, table: Table, key: Key, side: Team, card: int) -> Table:
        guess = Guess(card, side, key[other(side)][card])
        table = table.guessing(guess)
        if guess.identity == "assassin":
            return _covering(table, guess).ending(Result("none", "assassin"))
        if guess.identity == "bystander":
            met_both_ways = any(mark.card == card for mark in table.marks)
            table = _covering(table, guess) if met_both_ways else replace(table, marks=(*table.marks, guess))
            return (
                table.ending(Result("none", "sudden_death")) if table.sudden_death else self.pass_turn(table)
            )
        table = _covering(table, guess)
        if table.remaining["agent"] == 0:
            return table.ending(Result("all", "agents"))
        return replace(table, finished=tuple(seat for seat in TEAMS if _all_found(table, key[seat])))

    def pass_turn(self, table: Table) -> Table:
        giver = table.turn if other(table.turn) in table.finished else other(table.turn)
        table = _spending_token(table).passing_to(giver)
        if table.tokens_left:
            return table
        return replace(
            table.recording(Turn(giver, notes=("sudden_death",))), phase="guess", guesses_left="unlimited"
        )

    def challenge(self, table: Table, ruling: Ruling) -> Table:
        return _spending_token(table.noting("token"))

    def whole_key(self, key: Key) -> Side:
        weight: tuple[Identity, ...] = ("bystander", "assassin", "agent")
        return tuple(max(pair, key=weight.index) for pair in zip(key["red"], key["blue"], strict=True))


def _covering(table: Table, guess: Guess) -> Table:
    marks = tuple(mark for mark in table.marks if mark.card != guess.card)
    return replace(table.covering(guess.card, guess.identity), marks=marks)


def _spending_token(table: Table) -> Table:
    return replace(table, tokens_left=max(0, (table.tokens_left or 0) - 1))


def _all_found(table: Table, side: Side) -> bool:
    return all(cover for cover, identity in zip(table.covered, side, strict=True) if identity == "agent")

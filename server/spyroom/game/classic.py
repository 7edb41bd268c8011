"""Two teams race to find their agents."""

from dataclasses import replace
from random import Random

from spyroom.game.cards import TEAMS, Identity, Key, Team, is_agent, other, shuffled
from spyroom.game.mode import Mode
from spyroom.game.series import Series
from spyroom.game.table import Guess, Result, Rules, Ruling, Table, Turn
from spyroom.refusal import Refusal


class Classic(Mode):
    options = ("zero", "must_guess", "double_agent")
    opposed = True
    rulings = ("redo", "penalty")

    def deal(
        self, rules: Rules, words: tuple[str, ...], last_starter: Team | None, chance: Random
    ) -> tuple[Table, Key]:
        starter = other(last_starter) if last_starter else chance.choice(TEAMS)
        return deal_one_key(rules, words, starter, chance)

    def guess(self, table: Table, key: Key, side: Team, card: int) -> Table:
        identity = key[side][card]
        table = table.guessing(Guess(card, side, identity)).covering(card, identity)
        if identity == "assassin":
            return table.ending(Result(other(side), "assassin"))
        return _won(table, side) or guess_on(self, table, identity)

    def pass_turn(self, table: Table) -> Table:
        return table.passing_to(other(table.turn))

    def challenge(self, table: Table, ruling: Ruling) -> Table:
        table = table.striking(ruling)
        return table if ruling == "redo" else table.passing_to(other(table.turn), "penalty")

    def cover(self, table: Table, key: Key, card: int) -> Table:
        identity = key[table.turn][card]
        if not is_agent(identity, table.turn):
            raise Refusal("invalid", "play.cover_own")
        table = cover_unguessed(table, card, identity)
        return _won(table, table.turn) or table

    def score(self, series: Series, table: Table) -> Series:
        winner = table.result and table.result.winner
        return replace(series, wins={team: wins + (team == winner) for team, wins in series.wins.items()})


def deal_one_key(rules: Rules, words: tuple[str, ...], starter: Team, chance: Random) -> tuple[Table, Key]:
    shared = int(rules.double_agent)
    counts: dict[Identity, int] = {
        starter: 9 - shared,
        other(starter): 8,
        "double": shared,
        "bystander": 7,
        "assassin": 1,
    }
    remaining: dict[Identity, int] = {team: counts[team] + shared for team in TEAMS}
    return Table(rules, words, starter, starter, remaining), dict.fromkeys(TEAMS, shuffled(counts, chance))


def guess_on(mode: Mode, table: Table, found: Identity) -> Table:
    """After a guess that did not end the game: one guess fewer, or the end of the turn."""
    if not is_agent(found, table.turn) or table.guesses_left == 1:
        return mode.pass_turn(table)
    if isinstance(table.guesses_left, int):
        return replace(table, guesses_left=table.guesses_left - 1)
    return table


def cover_unguessed(table: Table, card: int, identity: Identity) -> Table:
    covering = Turn(table.turn, guesses=(Guess(card, table.turn, identity),), notes=("cover",))
    return replace(table.recording(covering).covering(card, identity), phase="clue")


def _won(table: Table, mover: Team) -> Table | None:
    # The mover comes first: when the double agent empties both counts, whoever named it wins.
    for team in (mover, other(mover)):
        if table.remaining[team] == 0:
            return table.ending(Result(team, "agents"))
    return None

"""One team covers its nine agents in as few clues as it can, or before a rival that takes one each turn."""

from dataclasses import replace
from random import Random

from spyroom.game.cards import Key, Team
from spyroom.game.classic import cover_unguessed, deal_one_key, guess_on
from spyroom.game.mode import Mode
from spyroom.game.series import Series
from spyroom.game.table import Guess, Result, Rules, Table
from spyroom.refusal import Refusal


class Coop(Mode):
    seats = ("red",)
    options = ("zero", "must_guess", "rival")
    may_decline_cover = False

    def deal(
        self, rules: Rules, words: tuple[str, ...], last_starter: Team | None, chance: Random
    ) -> tuple[Table, Key]:
        return deal_one_key(rules, words, "red", chance)

    def guess(self, table: Table, key: Key, side: Team, card: int) -> Table:
        identity = key[side][card]
        table = table.guessing(Guess(card, side, identity)).covering(card, identity)
        if identity == "assassin":
            return table.ending(Result("none", "assassin"))
        return _decided(table) or guess_on(self, table, identity)

    def pass_turn(self, table: Table) -> Table:
        return table.passing_to("red", "penalty" if table.rules.rival else "clue")

    def cover(self, table: Table, key: Key, card: int) -> Table:
        if key["red"][card] != "blue":
            raise Refusal("invalid", "play.cover_rival")
        table = cover_unguessed(table, card, "blue")
        return _decided(table) or table

    def score(self, series: Series, table: Table) -> Series:
        if table.result is None or table.result.score is None:
            return series
        score, records = table.result.score, series.records
        if table.rules.rival:
            records = replace(records, best_score=max(score, records.best_score or score))
        else:
            records = replace(records, fewest_clues=min(score, records.fewest_clues or score))
        return replace(series, records=records)


def _decided(table: Table) -> Table | None:
    if table.remaining["red"] == 0:
        score = table.remaining["blue"] if table.rules.rival else table.clues_given
        return table.ending(Result("all", "agents", score))
    if table.remaining["blue"] == 0:
        return table.ending(Result("none", "rival"))
    return None

"""One team covers its agents in as few clues as it can, or before a rival that takes one each turn."""

from random import Random
from typing import Annotated, Self

from spyroom.cards import Team
from spyroom.games.teams.rules.board import Result, Winner
from spyroom.games.teams.rules.key import Key
from spyroom.games.teams.rules.one_key import OneKey
from spyroom.games.teams.rules.records import RecordKind, record_key
from spyroom.room.record.state import Series
from spyroom.room.state.options import Allowed
from spyroom.values import replace


class Coop(OneKey, kw_only=True, tag="coop"):
    name = "coop"
    seats = ("red",)
    unmanned = "blue"
    may_decline_cover = False

    rival: Annotated[bool, Allowed((False, True))] = False

    @property
    def record(self) -> RecordKind:
        return "best_score" if self.rival else "fewest_clues"

    def deal(self, last_starter: Team | None, chance: Random) -> tuple[Self, Key]:
        return self.deal_to("red", chance)

    def pass_turn(self) -> Self:
        return self.passing_to("red", "penalty" if self.rival else "clue")

    def coverable(self, key: Key) -> list[int]:
        return [card for card in self.uncovered if key["red"][card] == "blue"]

    def winner_by_assassin(self) -> Winner:
        return "none"

    def decided(self) -> Self | None:
        if self.remaining["red"] == 0:
            score = self.remaining["blue"] if self.rival else self.clues_given
            return self.ending(Result("all", "agents", score))
        if self.remaining["blue"] == 0:
            return self.ending(Result("none", "rival"))
        return None

    def score(self, series: Series) -> Series:
        if self.result is None or self.result.score is None:
            return series
        score = self.result.score
        better = max if self.rival else min
        key = record_key(self.record, self.layout)
        return replace(series, records=series.records | {key: better(score, series.records.get(key, score))})

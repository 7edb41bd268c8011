"""Two teams race to find their agents."""

from collections.abc import Mapping
from random import Random
from typing import Annotated, ClassVar, Self

from spyroom.cards import TEAMS, Team, other
from spyroom.games.teams.rules.board import Result, Winner
from spyroom.games.teams.rules.key import Key, agents_of
from spyroom.games.teams.rules.one_key import OneKey
from spyroom.room.record.state import Series
from spyroom.room.state.options import Allowed
from spyroom.room.state.rulebook import Outcome, Ruling
from spyroom.values import replace


class Classic(OneKey, kw_only=True, tag="classic"):
    name = "classic"
    opposed = True
    rulings: ClassVar[Mapping[Ruling, Outcome]] = {"redo": "redo", "penalty": "penalty"}

    double_agent: Annotated[bool, Allowed((False, True))] = False

    @property
    def double_agents(self) -> int:
        return int(self.double_agent)

    def deal(self, last_starter: Team | None, chance: Random) -> tuple[Self, Key]:
        return self.deal_to(other(last_starter) if last_starter else chance.choice(TEAMS), chance)

    def pass_turn(self) -> Self:
        return self.passing_to(other(self.turn))

    def challenge(self, ruling: Ruling) -> Self:
        board = self.striking(ruling)
        return board if ruling == "redo" else board.passing_to(other(self.turn), "penalty")

    def coverable(self, key: Key) -> list[int]:
        return [card for card in self.uncovered if key[self.turn][card] in agents_of(self.turn)]

    def winner_by_assassin(self) -> Winner:
        return other(self.turn)

    def decided(self) -> Self | None:
        # The mover comes first: when the double agent empties both counts, whoever named it wins.
        for team in (self.turn, other(self.turn)):
            if self.remaining[team] == 0:
                return self.ending(Result(team, "agents"))
        return None

    def score(self, series: Series) -> Series:
        winner = self.result and self.result.winner
        return replace(series, wins={team: wins + (team == winner) for team, wins in series.wins.items()})

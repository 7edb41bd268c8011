"""What a room's evenings add up to."""

from collections import Counter
from collections.abc import Collection

from spyroom.room.record import tally
from spyroom.room.record.state import Evening, GoodClue, Known, Reading, Score
from spyroom.values import Frozen, field

MOST_LISTED = 10


class Totals(Frozen):
    scores: dict[str, Score] = field(default_factory=dict)
    finds: Counter[str] = field(default_factory=Counter)
    people: dict[str, Known] = field(default_factory=dict)
    clues: list[GoodClue] = field(default_factory=list)
    readings: dict[str, dict[str, Reading]] = field(default_factory=dict)

    def with_evening(self, evening: Evening) -> "Totals":
        scores = dict(self.scores)
        for who, score in evening.scores.items():
            scores[who] = scores.get(who, Score()) + score
        readings = dict(self.readings)
        for giver, finders in evening.readings.items():
            of_giver = readings[giver] = dict(readings.get(giver, {}))
            for finder, reading in finders.items():
                of_giver[finder] = of_giver.get(finder, Reading()) + reading
        clues = tally.best_first([*self.clues, *evening.clues])[:MOST_LISTED]
        return Totals(scores, self.finds + evening.finds, self.people | evening.people, clues, readings)

    def among(self, those: Collection[str]) -> "Totals":
        """The best clues stay, whoever gave them. It takes no longer however many others there are."""
        givers = [clue.giver for clue in self.clues]
        return Totals(
            scores={who: self.scores[who] for who in those if who in self.scores},
            finds=Counter({who: self.finds[who] for who in those}),
            people={who: self.people[who] for who in (*those, *givers) if who in self.people},
            clues=self.clues,
            readings={
                giver: {finder: each for finder, each in self.readings[giver].items() if finder in those}
                for giver in those
                if giver in self.readings
            },
        )

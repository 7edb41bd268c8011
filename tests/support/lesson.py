"""A class without a server."""

from spyroom.games.party.report import report
from spyroom.room.record.state import PastGame
from tests.support.party_game import PartyEvening


class Lesson(PartyEvening):
    """Pupils are named by what they typed."""

    def __init__(self, size=4, **settings):
        super().__init__(size, preset="class", **settings)

    @property
    def names(self):
        return [self.name(person.id) for person in self.room.public.players]

    def name(self, who):
        return self.room.secret.typed[who]

    def id(self, name):
        return self.you(name)["player"]

    def play_round(self, seconds):
        self.write().wait(seconds)
        number = self.party["round"]
        while self.phase != "over" and self.party["round"] == number:
            self.pick(cards=[0]) if self.phase == "pick" else self.do("host", "move_on")
        return self

    def with_teacher(self, name="Ms Lee"):
        return self.join(name, None).do("host", "lead", player=self.id(name))

    def report(self):
        """Of all its games."""
        return report(self.room.public, 1, [], self.stored(PastGame), self.room.secret.typed)

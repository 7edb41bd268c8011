"""An `Evening` that plays the party game."""

from tests.support.evening import Evening

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", *(f"Guest {number}" for number in range(7, 65))]
STEPS = ("write", "pick", "reveal")


class PartyEvening(Evening):
    def __init__(self, size=4, seed=0, **settings):
        super().__init__(seed, **({} if "preset" in settings else {"mode": "party"}), **settings)
        for name in NAMES[:size]:
            self.join(name, None)

    @property
    def party(self):
        return self.view()["party"]

    @property
    def phase(self):
        return self.room.public.phase

    @property
    def scores(self):
        return {self.name(who): score for who, score in self.party["scores"].items()}

    @property
    def giver(self):
        return self.name(self.party["circles"][0]["giver"])

    @property
    def pickers(self):
        return [name for name in self.names if name != self.giver]

    def name(self, who):
        return self.room.public.people[who].name

    def hand(self, name):
        return self.view(name)["hand"]

    def write(self, *names, number=2, word="qzx"):
        for name in names or self.names:
            self.do(name, "write", word=word, meant=self.hand(name)["agents"][:number])
        return self

    def pick(self, *names, cards=None):
        """Without `cards`, what was meant."""
        cards = self.hand(self.giver)["meant"] if cards is None else cards
        for name in names or self.pickers:
            self.do(name, "pick", cards=cards)
        return self

    def circle(self, name):
        return next(each for each in self.party["circles"] if self.id(name) in each["players"])

    def pick_in_every_circle(self):
        """All find what was meant."""
        for circle in (circle for circle in self.party["circles"] if circle["clue"]):
            pickers = (self.name(who) for who in circle["players"] if who != circle["giver"])
            self.pick(*pickers, cards=self.hand(self.name(circle["giver"]))["meant"])
        return self

    def move_on(self):
        return self.do("host", "move_on")

    def to_the_next_round(self):
        """Or to the end, with nothing more written or picked."""
        number = self.party["round"]
        while self.phase in STEPS and self.party["round"] == number:
            self.move_on()
        return self

    def to_the_end(self):
        while self.phase in STEPS:
            self.move_on()
        return self

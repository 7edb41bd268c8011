"""A class that comes back every week, as an outside program would play it."""

from random import Random

from tests.support.party import Party

WEEK = 7 * 24 * 3600
_VOCABULARY = """
    Hund dog, Katze cat, Pferd horse, Vogel bird, Maus mouse, Eichhörnchen squirrel, Schmetterling
    butterfly, Ente duck, Ziege goat, Biene bee, Apfel apple, Brot bread, Käse cheese, Birne pear, Gurke
    cucumber, Kartoffel potato, Zwiebel onion, Erdbeere strawberry, Löffel spoon, Gabel fork, Messer
    knife, Teller plate, Tisch table, Stuhl chair, Fenster window, Treppe stairs, Kühlschrank fridge,
    Spiegel mirror, Teppich carpet, Schlüssel key, Bahnhof station, Brücke bridge, Kirche church, Rathaus
    town hall, Krankenhaus hospital, Ampel traffic light, Fahrrad bicycle, Flugzeug aeroplane, Schiff
    ship, Straßenbahn tram, Wolke cloud, Regen rain, Schnee snow, Gewitter thunderstorm, Nebel fog, Berg
    mountain, Fluss river, Wald forest, Wiese meadow, Insel island, Hose trousers, Kleid dress, Handschuh
    glove, Gürtel belt, Stiefel boot, Bleistift pencil, Schere scissors, Tafel blackboard, Heft exercise
    book, Radiergummi rubber, Arzt doctor, Bäcker baker, Geige violin, Trommel drum, Kerze candle,
    Geschenk present, Zahn tooth, Knie knee, Herz heart
"""
VOCABULARY = dict(pair.strip().split(" ", 1) for pair in " ".join(_VOCABULARY.split()).split(","))
_NAMES = "Amira Ben Chloe Dev Elif Finn Grace Hugo Ines Jamal Kai Lena Mateo Nia Oscar Priya Quinn Rosa Sam"
_NAMES += " Tariq Uma Viktor Wanda Xin Yusuf Zelda"
PUPILS = [*_NAMES.split(), "Maximiliane Oberhuber", "=1+1"]


class Term:
    """`lists` has each evening's words, and `names` what was typed, by id."""

    def __init__(self, http, clock, pupils=PUPILS, seed=0):
        self.clock, self.chance = clock, Random(seed)
        self.party = Party(http, preset="class")
        self.party.do("host", "configure", settings={"minutes": None, "rounds": 1})
        self.lists, self.names, self._ease = {}, {}, {}
        self.enrol(pupils)

    def enrol(self, pupils):
        self.names |= {self.party.join(name, None)["id"]: name for name in pupils}

    def id(self, name):
        return next(who for who, typed in self.names.items() if typed == name)

    def teach(self, words, absent=(), rounds=1):
        """A game that stays on its result. A list that is too short for a board is filled from a bank."""
        party = self.party
        for who in set(self.names.values()) - set(absent):
            party.get(who)
        backs = {word: VOCABULARY[word] for word in words}
        banks = ["classic"] if len(words) < 25 else []
        if party.view()["phase"] == "over":
            party.do("host", "next_game", keep_spymasters=True)
        party.do(
            "host", "configure", settings={"words": words, "backs": backs, "banks": banks, "rounds": rounds}
        )
        self.lists[party.view()["evening"]["number"]] = backs
        view = party.do("host", "start")
        while view["phase"] != "over":
            {"write": self.write, "pick": self.pick}.get(view["phase"], self._move_on)(view)
            view = party.view("host")
        return self

    def next_week(self):
        self.clock.advance(WEEK)
        self.party.view("host")
        return self

    def write(self, view):
        for circle in view["party"]["circles"]:
            for name in map(self.names.get, circle["players"]):
                meant = self.chance.sample(self.party.view(name)["hand"]["agents"], 2)
                self.party.do(name, "write", word="qwertz", meant=meant, step=view["step"])

    def pick(self, view):
        words = [card["word"] for card in view["party"]["cards"]]
        for circle in (circle for circle in view["party"]["circles"] if circle["clue"]):
            meant = self.party.view(self.names[circle["giver"]])["hand"]["meant"]
            for who in (who for who in circle["players"] if who != circle["giver"]):
                cards = {card if self._finds(who, words[card]) else (card + 1) % 25 for card in meant}
                self.party.do(self.names[who], "pick", cards=sorted(cards), step=view["step"])

    def _move_on(self, view):
        self.party.do("host", "move_on", step=view["step"])

    def _finds(self, *those):
        """Pupils and words differ, and both get better."""
        ease = sum(self._ease.setdefault(each, self.chance.uniform(0.1, 0.45)) for each in those)
        return self.chance.random() < ease + 0.025 * len(self.lists)


def week(number, count=25):
    """Each week's list has some of the last one's words."""
    return [*VOCABULARY][4 * number : 4 * number + count]

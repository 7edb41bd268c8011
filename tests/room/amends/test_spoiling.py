"""Whatever guests do, all that others have made is still there, or one step away."""

from collections import Counter
from contextlib import suppress
from copy import deepcopy
from random import Random

from pydantic import ValidationError

from spyroom.refusal import Refusal
from spyroom.room.record.evenings import NIGHT_SECONDS
from spyroom.web.app import create_routes
from tests.support.party_game import PartyEvening

COMMANDS = sorted(create_routes().openapi()["components"]["schemas"]["Command"]["discriminator"]["mapping"])
HARMFUL = [
    *("configure", "save_list", "delete_list", "delete_replaced", "strike", "reset_series", "remove_player"),
    *("rename", "that_is_me", "merge", "lead", "undo", "next_game", "next_class", "end_evening"),
]
OWNERS = ["Ann", "Bo", "Cy", "Di"]
LISTS = [["saved", "by the host"], ["saved", "by Ann"], ["replaced"], ["in use"]]


def a_room_with_a_past(seed):
    """Photos, lists, two evenings, three kinds of game and a record. The last result is on the table."""
    home = (
        PartyEvening(seed=seed, rounds=1, code_names=seed % 3 == 0)
        .add_photo("host", "Rex")
        .add_photo("Ann", "Max")
    )
    ids = {name: home.you(name)["player"] for name in OWNERS}
    home.do("host", "lead", player=ids["Ann"])
    for who, words in zip(("host", "Ann"), LISTS, strict=False):
        home.do(who, "save_list", name=who, words=words)
    for who, words in zip(("host", "Ann"), LISTS[2:], strict=True):
        home.do(who, "configure", settings={"words": words, "banks": ["classic"]})
    home.start().write(*OWNERS).do("host", "move_on").do("host", "move_on")
    giver = next(name for name, who in ids.items() if who == home.party["circles"][0]["giver"])
    home.pick(*(name for name in OWNERS if name != giver), cards=home.hand(giver)["meant"])
    home.do("host", "finish").do("host", "end_evening").do("host", "configure", settings={"mode": "coop"})
    home.sit("red", "Bo", name=None).do("host", "start").clue("unlimited", "qzx")
    while home.room.public.phase != "over":
        home.guess("red")
    return home.do("host", "lead", player=None).do("red", "leave_seat").wait(seed % 2 * 2 * NIGHT_SECONDS)


def made(evening):
    """As the host finds it, after bringing back what is aside. A name is another matter, and left out."""
    home = deepcopy(evening)
    for place in range(2):
        home.put_aside("host", place, aside=False)
    home.attempt("host", "next_game", keep_spymasters=True)
    home.attempt("host", "configure", settings={"mode": "coop", "board": "5x5"})
    lists, games = home.lists(), home.record["games"][-2:]
    words = [each["words"] for each in (*lists["lists"], *lists["replaced"])] + [
        [*home.room.secret.own_list.words]
    ]
    first = home.evenings["evenings"][-1]
    standings = {each["player"]: each for each in home.evenings["all_time"]}
    return {
        "photos": [(photo.id, photo.own_caption) for photo in home.room.secret.photos[:2]],
        "lists": [each in words for each in LISTS],
        "games": [game | {"people": sorted(game["people"])} for game in games],
        "evening": [(each["player"], each["games"], each["wins"]) for each in first["standings"]],
        "winners": [standings[who]["wins"] >= 1 for who in games[0]["winners"]],
        "record": home.view()["records"]["fewest_clues"],
    }


class Guests:
    """They have the invitation, take anybody's name, and help each other. None has a maker's device."""

    def __init__(self, home, chance, reached):
        self.home, self.chance, self.reached = home, chance, reached
        self.tokens = []
        home.join("Zed", None)
        self.keep("Zed")

    def keep(self, name):
        self.tokens.append(label := f"guest {len(self.tokens)}")
        self.home.tokens[label] = self.home.tokens[name]

    def somebody(self):
        signed_in = [label for label in self.tokens if self.home.role(label)]
        if not signed_in:
            raise Refusal("bad_token", "door.bad_token")
        return self.chance.choice(signed_in[-3:])

    def arrive(self):
        name = self.chance.choice([*OWNERS, "Zed", *self.home.room.public.people])
        self.home.become(name) if self.chance.random() < 0.4 else self.home.join(name, None)
        self.keep(name)

    def sit(self):
        team = self.chance.choice(["red", "blue"])
        self.home.sit(team, self.somebody(), name=None)
        self.keep(team)

    def take_the_lead(self):
        self.home.do(who := self.somebody(), "lead", player=self.home.you(who)["player"])

    def command(self):
        chance, public = self.chance, self.home.room.public
        kind, words = chance.choice(chance.choice([HARMFUL, HARMFUL, COMMANDS])), self.words()
        flags = {
            name: chance.random() < 0.5 for name in ("replace", "keep_spymasters", "seat_next", "closed")
        }
        settings = [{"words": words, "banks": ["classic"]}] * 3 + [{"code_names": flags["replace"]}]
        fields = flags | {
            "name": chance.choice(["host", "Ann", "Stinker"]),
            "words": words,
            "player": chance.choice([*public.people]),
            "into": chance.choice([*public.people]),
            "id": chance.choice([each["id"] for each in self.home.lists()["replaced"]]),
            "round": 1,
            "game": chance.choice([None, 1, 2]),
            "settings": chance.choice([*settings, {"mode": chance.choice(["party", "classic", "coop"])}]),
            "team": "red",
            "number": 1,
            "card": chance.randrange(25),
        }
        with suppress(ValidationError):
            self.home.do(self.somebody(), kind, **fields)
            self.reached[kind] += 1

    def words(self):
        """Their own, or another's list as it is or with more."""
        junk = [f"junk {self.chance.random():.6f}"]
        return self.chance.choice([junk, junk, (theirs := self.chance.choice(LISTS)), theirs + junk])

    def churn(self):
        who = self.somebody()
        for _ in range(25):
            self.home.do(who, "configure", settings={"words": self.words(), "banks": ["classic"]})

    def remove_a_photo(self):
        who = self.somebody()
        if self.chance.random() < 0.5:
            self.home.add_photo(who)
        self.home.remove_photo(who, self.chance.randrange(len(self.home.room.secret.photos)))

    def put_a_photo_aside(self):
        self.home.put_aside(self.somebody(), self.chance.randrange(2))

    def caption_a_photo(self):
        self.home.caption(self.somebody(), "Rude", self.chance.randrange(2))

    def delete_an_evening(self):
        self.home.delete_evening(1, self.somebody())

    def wait(self):
        self.home.wait(self.chance.choice([30, NIGHT_SECONDS]))


STEPS = {
    Guests.arrive: 2,
    Guests.sit: 3,
    Guests.take_the_lead: 2,
    Guests.command: 16,
    Guests.churn: 0.3,
    Guests.remove_a_photo: 1.5,
    Guests.put_a_photo_aside: 0.5,
    Guests.caption_a_photo: 0.5,
    Guests.delete_an_evening: 0.3,
    Guests.wait: 0.5,
}


def test_after_anything_that_guests_do_all_that_others_made_is_there():
    reached = Counter()
    for seed in range(30):
        home, chance = a_room_with_a_past(seed), Random(seed)
        before = made(home)
        assert (before["record"], len(before["games"]), all(before["lists"])) == (1, 2, True)
        guests = Guests(home, chance, reached)
        for step in chance.choices(list(STEPS), list(STEPS.values()), k=120):
            with suppress(Refusal):
                step(guests)
                reached[step.__name__] += 1
        assert made(home) == before, seed
    allowed = {step.__name__ for step in STEPS} - {"delete_an_evening"}
    allowed |= set(HARMFUL) - {"strike", "merge", "undo", "next_class"}
    assert allowed - set(+reached) == set()

"""A room without a server: commands go in and views come out as JSON, with time and chance in our hands."""

import json
from dataclasses import replace
from random import Random

import pytest
from pydantic import TypeAdapter

from spyroom import bundled
from spyroom.encoding import to_json
from spyroom.refusal import Refusal
from spyroom.room import players, seats
from spyroom.room.actors import audience, identify, identify_member, recognise
from spyroom.room.commands import Command
from spyroom.room.credentials import digest
from spyroom.room.dispatch import apply, pass_time
from spyroom.room.room import Context, Room
from spyroom.room.views import view
from spyroom.words.banks import bundled_banks

BANKS = bundled_banks(bundled.WORDBANKS)
COMMAND = TypeAdapter(Command)
PINS = {"red": "13579753", "blue": "24686420"}
OTHER = {"red": "blue", "blue": "red"}
NOON = 1_800_000_000.0

_BOARD = """
    horse   break   moon    piano   glass
    tiger   cloud   lemon   anchor  robot
    violin  castle  needle  pirate  forest
    button  dragon  mirror  candle  wagon
    saddle  pepper  island  hammer  spider
"""
WORDS = tuple(_BOARD.split())
_LETTERS = {"R": "red", "B": "blue", "D": "double", "A": "agent", ".": "bystander", "X": "assassin"}


def drawn(picture):
    """A key from its picture. In Duet a card has two letters: red's side, then blue's."""
    cards = picture.split()
    return {seat: tuple(_LETTERS[card[side]] for card in cards) for seat, side in (("red", 0), ("blue", -1))}


def refusal(act, *arguments, **fields):
    with pytest.raises(Refusal) as caught:
        act(*arguments, **fields)
    assert caught.value.sentence.say().endswith(".")
    return caught.value


class Evening:
    """People are named: "host", "red" and "blue" for the seats, operatives by their names, None watches."""

    def __init__(self, seed=0, **settings):
        self.now, self.chance = NOON, Random(seed)
        self.tokens = {"host": "token of the host"}
        self.room = Room(code="KQZP", host=self.token("host"))
        self.do("host", "configure", settings=settings)

    def token(self, who):
        return digest(self.tokens[who]) if who else None

    def role(self, who):
        """None once the token is revoked."""
        actor = recognise(self.room, self.token(who))
        return actor and actor.role

    def sent(self, who=None):
        return to_json(view(self.room, audience(identify(self.room, self.token(who)))))

    def view(self, who=None):
        return json.loads(self.sent(who))

    @property
    def game(self):
        return self.view()["game"]

    @property
    def moment(self):
        """The phase, and whose clue it is."""
        return self.view()["phase"], self.game["turn"]

    @property
    def news(self):
        return [announcement["kind"] for announcement in self.view()["announcements"]]

    def player(self, name):
        return next((player for player in self.view()["players"] if player["name"] == name), None)

    def do(self, who, kind, **fields):
        actor = identify_member(self.room, self.token(who))
        command = COMMAND.validate_python({"type": kind, "step": self.room.step, **fields})
        self.room = apply(self.room, actor, command, self._context())
        return self

    def refused(self, who, kind, **fields):
        return refusal(self.do, who, kind, **fields).code

    def attempt(self, who, kind, **fields):
        """The refusal's code, or None if the command was done."""
        try:
            self.do(who, kind, **fields)
        except Refusal as refused:
            assert refused.sentence.say()
            return refused.code
        return None

    def wait(self, seconds):
        self.now += seconds
        while (later := pass_time(self.room, self.now)) is not self.room:
            self.room = later
        return self

    def join(self, name, team):
        token = f"token of {name}"
        self.room = self.room.with_player(players.newcomer(self.room, name, team, digest(token), self.chance))
        self.tokens[name] = token
        return self

    def sit(self, team, who=None, **claim):
        """The seat's earlier token becomes "old red" or "old blue"."""
        claim = seats.SeatClaim(**{"name": who or f"{team} spymaster", "pin": PINS[team], **claim})
        actor, token = identify(self.room, self.token(who)), f"token {self.chance.random()}"
        try:
            self.room = seats.take(self.room, team, actor, claim, digest(token), self._context())
        except seats.WrongPin as wrong:
            self.room = wrong.counted
            raise
        self.tokens |= {f"old {team}": self.tokens.get(team), team: token}
        return self

    def start(self):
        """Fills the empty seats and deals."""
        for team in self.room.mode.seats:
            if self.room.seats[team].holder is None:
                self.sit(team)
        return self.do("host", "start")

    def deal(self, picture=None):
        """Deals until red starts, then lays out `WORDS` and the key in the picture."""
        while self.start().room.table.turn != "red":
            self.do("host", "next_game", keep_spymasters=True)
        key = drawn(picture) if picture else self.room.key
        self.room = replace(self.room, table=replace(self.room.table, words=WORDS), key=key)
        return self

    def clue(self, number=1, word=None, **fields):
        return self.do(self.room.table.turn, "clue", word=word, number=number, **fields)

    def card(self, identity):
        """The first card still open to the guessers that has this identity on the giver's side."""
        table = self.room.table
        return next(
            card
            for card, seen in enumerate(self.room.key[table.turn])
            if seen == identity and not table.covered[card] and not table.is_marked(card, OTHER[table.turn])
        )

    def guess(self, *cards, by="host"):
        """Each card is a place or an identity."""
        for card in cards:
            self.do(by, "guess", card=self.card(card) if isinstance(card, str) else card)
        return self

    def stop(self):
        return self.do("host", "end_turn")

    def undo(self):
        for team in self.room.mode.seats:
            self.do(team, "undo")
        return self

    def next_game(self, keep=True):
        return self.do("host", "next_game", keep_spymasters=keep)

    def _context(self):
        return Context(self.now, self.chance, BANKS)

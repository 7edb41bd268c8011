"""A room without a server: commands go in and views come out as JSON, with time and chance in our hands."""

import json
from random import Random

import pytest
from pydantic import TypeAdapter

from spyroom import bundled
from spyroom.encoding import to_json
from spyroom.game.cards import Card
from spyroom.pictures.banks import picture_banks
from spyroom.referee import Referee
from spyroom.refusal import Refusal
from spyroom.room import attendance, claims, dealing, lobby, people
from spyroom.room.actors import identify, recognise
from spyroom.room.commands import Command
from spyroom.room.credentials import digest
from spyroom.room.dispatch import apply
from spyroom.room.room import Context
from spyroom.room.secret import Hidden
from spyroom.room.times import pass_time
from spyroom.room.views import view
from spyroom.room.views.you import you
from spyroom.values import replace
from spyroom.words.banks import bundled_banks

BANKS = bundled_banks(bundled.WORDBANKS) | picture_banks()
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
        self.room = replace(lobby.open_room(self.token("host"), {}, self._context()), code="KQZP")
        self.do("host", "configure", settings=settings)

    def token(self, who):
        return digest(self.tokens[who]) if who else None

    def role(self, who):
        """None once the token is revoked."""
        actor = recognise(self.room, self.token(who))
        return actor and actor.role

    def sent(self, who=None):
        return to_json(view(self.room, identify(self.room, self.token(who)).seat))

    def view(self, who=None):
        return json.loads(self.sent(who))

    def you(self, who):
        return you(self.room.public, identify(self.room, self.token(who)))

    @property
    def board(self):
        return self.room.game.board

    @property
    def key(self):
        return self.room.hidden.key

    @property
    def names(self):
        return [player["name"] for player in self.view()["players"]]

    def id(self, name):
        return self.player(name)["id"]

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
        command = COMMAND.validate_python({"type": kind, "step": self.room.public.step, **fields})
        play = self.room.public.play
        referee, listed = Referee(play.languages if play else ()), dealing.own_list(command.words_brought)
        context = replace(self._context(), referee=referee, listed=listed)
        return self._save(apply(self.room, self.token(who), command, context))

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
            self._save(later)
        return self

    def look(self, *those):
        return self._save(attendance.see(self.room, map(self.token, those), self.now))

    def join(self, name, team, showing=None):
        return self._arrive(name, showing, name=name, team=team)

    def become(self, name, showing=None):
        """On a new phone. The earlier one's token becomes "old" and the name."""
        return self._arrive(name, showing, **{"as": name})

    def _arrive(self, who, showing, /, **arrival):
        token, arrival = f"token {self.chance.random()}", people.NewPlayer(**arrival)
        self._save(people.join(self.room, arrival, digest(token), self.token(showing), self._context()))
        self.tokens |= {f"old {who}": self.tokens.get(who), who: token}
        return self

    def sit(self, team, who=None, **claim):
        """The seat's earlier token becomes "old red" or "old blue"."""
        claim = claims.SeatClaim(**{"name": who or f"{team} spymaster", "pin": PINS[team], **claim})
        token = f"token {self.chance.random()}"
        try:
            self._save(claims.take(self.room, team, claim, digest(token), self.token(who), self._context()))
        except claims.WrongPin as wrong:
            self._save(wrong.counted)
            raise
        self.tokens |= {f"old {team}": self.tokens.get(team), team: token}
        return self

    def start(self):
        """Fills the empty seats and deals."""
        for team in self.room.public.mode.seats:
            if self.room.public.seats[team].holder is None:
                self.sit(team)
        return self.do("host", "start")

    def deal(self, picture=None):
        """Deals until red starts, then lays out `WORDS` and the key in the picture."""
        while self.start().board.turn != "red":
            self.do("host", "next_game", keep_spymasters=True)
        board = replace(self.board, cards=tuple(Card(word, "en") for word in WORDS))
        self.room = self.room.with_play(replace(self.room.public.play, board=board))
        return self.with_key(drawn(picture) if picture else self.key)

    def with_key(self, key):
        self.room = self.room.with_secret(replace(self.room.secret, play=Hidden(key)))
        return self

    def clue(self, number=1, word=None, **fields):
        return self.do(self.board.turn, "clue", word=word, number=number, **fields)

    def card(self, identity):
        """The first card still open to the guessers that has this identity on the giver's side."""
        giver = self.board.turn
        return next(card for card in self.board.guessable(OTHER[giver]) if self.key[giver][card] == identity)

    def guess(self, *cards, by="host"):
        """Each card is a place or an identity."""
        for card in cards:
            self.do(by, "guess", card=self.card(card) if isinstance(card, str) else card)
        return self

    def stop(self):
        return self.do("host", "end_turn")

    def undo(self):
        for team in self.room.public.mode.seats:
            self.do(team, "undo")
        return self

    def next_game(self, keep=True):
        return self.do("host", "next_game", keep_spymasters=keep)

    def _save(self, room):
        if room is not self.room:
            self.room = replace(room, revision=self.room.revision + 1, migrated=False)
        return self

    def _context(self):
        return Context(self.now, self.chance, BANKS)

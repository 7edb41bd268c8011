"""A room without a server: commands go in and views come out as JSON, with time and chance in our hands."""

import json
from functools import partial, reduce
from random import Random

import pytest
from pydantic import TypeAdapter

from spyroom import bundled
from spyroom.cards import Card
from spyroom.encoding import to_json
from spyroom.games import GAMES
from spyroom.games.shapes import AnyCommand
from spyroom.games.teams.state import TeamSecret, keyed_board
from spyroom.pictures.banks import picture_banks
from spyroom.referee import Referee
from spyroom.refusal import Refusal
from spyroom.room.amends import evenings
from spyroom.room.authority.actors import identify, recognise
from spyroom.room.cards import dealing, photos
from spyroom.room.cards.shelf_views import shelf_view
from spyroom.room.commands import apply
from spyroom.room.door import asking, knocks, screens
from spyroom.room.door.state import Screen
from spyroom.room.lobby import opening
from spyroom.room.people import attendance, comebacks, joining, pins, sitting
from spyroom.room.people.you import you
from spyroom.room.record.evening_views import evenings_view
from spyroom.room.record.game_views import games_view
from spyroom.room.record.state import Evening as PastEvening
from spyroom.room.record.state import PastGame, Register
from spyroom.room.record.totals import Totals
from spyroom.room.state.archive import Archive, ArchiveWanted
from spyroom.room.state.credentials import digest
from spyroom.room.state.game import Audience
from spyroom.room.state.room import Context
from spyroom.room.times import pass_time
from spyroom.room.view import audience_of, view
from spyroom.store import snapshots
from spyroom.values import replace
from spyroom.words.banks import bundled_banks

BANKS = bundled_banks(bundled.WORDBANKS) | picture_banks()
COMMAND = TypeAdapter(AnyCommand)
PINS = {"red": "13579753", "blue": "24686420"}
MADE_PIN = "909090"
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
        self.online, self._heard, self.records = set(), {}, {}
        self.room = replace(opening.open_room(self.token("host"), {}, self._context()), code="KQZP")
        self.do("host", "configure", settings=settings)

    def token(self, who):
        return digest(self.tokens[who]) if who else None

    @property
    def connected(self):
        """Whoever is in `online` has a socket open."""
        self._heard = self._heard | dict.fromkeys(map(self.token, self.online), self.now)
        return self._heard

    def role(self, who):
        """None once the token is revoked."""
        actor = recognise(self.room, self.token(who))
        return actor and actor.role

    def sent(self, who=None):
        """Nobody is a watcher who has been let in."""
        audience = audience_of(self.room, identify(self.room, self.token(who))) if who else Audience()
        return to_json(view(self.room, audience, GAMES))

    @property
    def invite(self):
        """Whoever joins or sits down has scanned the TV, unless a test says otherwise."""
        return {"invite": self.room.access.invite}

    def view(self, who=None):
        return json.loads(self.sent(who))

    def stored(self, kind):
        """The oldest first."""
        tag = kind.__struct_config__.tag
        found = (snapshots.decode_record(body, kind) for name, body in self.records.items() if tag in name)
        return sorted(found, key=lambda record: record.number)

    @property
    def in_store(self):
        """Every byte that a store would hold."""
        return b" ".join([*snapshots.encode(self.room).parts.values(), *self.records.values()]).decode()

    @property
    def record(self):
        return json.loads(to_json(games_view(self.room, reversed(self.stored(PastGame)), GAMES)))

    @property
    def evenings(self):
        every = [*self.stored(PastEvening), self.room.public.tonight]
        listed = [evening for evening in reversed(every) if evening.is_worth_listing]
        totals = reduce(Totals.with_evening, every, Totals())
        return json.loads(to_json(evenings_view(self.room.public, listed, totals)))

    def you(self, who):
        return you(self.room, identify(self.room, self.token(who)), self.token(who))

    @property
    def board(self):
        return keyed_board(self.room).board

    @property
    def key(self):
        return self.room.secret.play.key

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
        referee, listed = (
            Referee(play.languages if play else ()),
            dealing.own_list(*command.list_brought or ([], {})),
        )
        context = replace(self._context(), referee=referee, listed=listed)
        return self._change(partial(apply, self.room, self.token(who), command), context)

    def delete_evening(self, number, who="host"):
        return self._change(partial(evenings.delete, self.room, self.token(who), number), self._context())

    def refused(self, who, kind, **fields):
        return refusal(self.do, who, kind, **fields).code

    def attempt(self, who, kind, **fields):
        """The refusal's code, or None if the command was done."""
        try:
            self.do(who, kind, **fields)
        except Refusal as refused:
            self.last_refusal = refused.sentence.say()
            assert self.last_refusal
            return refused.code
        return None

    def wait(self, seconds):
        self.now += seconds
        while (later := pass_time(self.room, self._context())) is not self.room:
            self._save(later)
        return self

    def look(self, *those):
        return self._save(attendance.see(self.room, map(self.token, those), self.now))

    def join(self, name, team, showing=None, **more):
        return self._arrive(name, showing, name=name, team=team, **more)

    def become(self, name, showing=None, **more):
        """On a new phone. The earlier one's token becomes "old" and the name."""
        return self._arrive(name, showing, **{"as": name}, **more)

    def _arrive(self, who, showing, /, **arrival):
        token, arrival = f"token {self.chance.random()}", joining.NewPlayer(**self.invite | arrival)
        self._save(joining.join(self.room, arrival, digest(token), self.token(showing), self._context()))
        self.tokens |= {f"old {who}": self.tokens.get(who), who: token}
        return self

    def _with_token(self, who, change):
        token = f"token {self.chance.random()}"
        self._save(change(digest(token)))
        self.tokens[who] = token
        return self

    def knock(self, name, address=""):
        """Its token is "door" and the name."""
        return self._with_token(
            f"door {name}", lambda token: knocks.knock(self.room, name, token, address, self._context())
        )

    def answer_knock(self, who, admit=True, **more):
        return self.do(who, "answer_knock", knock=self.room.public.request("knock").id, admit=admit, **more)

    def scan(self, who, invite):
        return self._with_token(who, lambda token: screens.invited(self.room, invite, token, self._context()))

    def open_as_owner(self, who):
        return self._with_token(
            who, lambda token: screens.let_in(self.room, token, Screen(host=True), self._context())
        )

    def come_back(self, name, showing=None):
        """Its token is "new" and the name. In a private room a new phone has scanned the TV."""
        if showing is None and self.room.public.private:
            self.scan(showing := f"scanned {name}", **self.invite)
        wish, shown = comebacks.Comeback(**{"as": name}), self.token(showing)
        self._with_token(
            f"new {name}", lambda token: comebacks.ask(self.room, wish, token, shown, self._context())
        )
        self.online.add(f"new {name}")
        return self

    def answer_comeback(self, who, agree=True):
        return self.do(who, "answer_comeback", comeback=self.room.public.request("comeback").id, agree=agree)

    def take_back(self, who):
        return self._save(asking.take_back(self.room, self.token(who)))

    def add_photo(self, who="host", caption=""):
        actor = identify(self.room, self.token(who))
        return self._save(photos.add(self.room, actor, f"photo{self.chance.random()}", caption))

    def remove_photo(self, who="host", place=0):
        actor, photo = identify(self.room, self.token(who)), self.room.secret.photos[place]
        return self._change(partial(photos.remove, self.room, actor, photo.id), self._context())

    def put_aside(self, who, place=0, aside=True):
        actor, photo = identify(self.room, self.token(who)), self.room.secret.photos[place]
        return self._save(photos.put_aside(self.room, actor, photo.id, aside=aside))

    def caption(self, who, text, place=0):
        actor, photo = identify(self.room, self.token(who)), self.room.secret.photos[place]
        return self._save(photos.caption(self.room, actor, photo.id, text))

    def lists(self, who="host"):
        return json.loads(to_json(shelf_view(self.room.secret.shelf, identify(self.room, self.token(who)))))

    def sit(self, team, who=None, **claim):
        """The seat's earlier token becomes "old red" or "old blue"."""
        claim = sitting.SeatClaim(
            **{"name": who or f"{team} spymaster", "pin": PINS[team], **self.invite, **claim}
        )
        token = f"token {self.chance.random()}"
        try:
            self._save(
                sitting.take(
                    self.room, team, claim, digest(token), self.token(who), MADE_PIN, self._context()
                )
            )
        except pins.WrongPin as wrong:
            self._save(wrong.counted)
            raise
        self.tokens |= {f"old {team}": self.tokens.get(team), team: token}
        return self

    def start(self):
        """Fills the empty seats and deals."""
        supervised = self.room.public.settings.supervised
        for team in self.room.public.mode.seats:
            if self.room.public.seats[team].holder is None:
                self.sit(team, "host", name=f"{team} spymaster") if supervised else self.sit(team)
        return self.do("host", "start")

    def deal(self, picture=None):
        """Deals until red starts, then lays out `WORDS` and the key in the picture."""
        while self.start().board.turn != "red":
            self.do("host", "next_game", keep_spymasters=True)
        board = replace(self.board, cards=tuple(Card(word, "en") for word in WORDS))
        self.room = self.room.with_play(replace(self.room.public.play, board=board))
        return self.with_key(drawn(picture) if picture else self.key)

    def with_key(self, key):
        self.room = self.room.with_secret(replace(self.room.secret, play=TeamSecret(key)))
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

    def _change(self, rule, context):
        try:
            return self._save(rule(context))
        except ArchiveWanted:
            records = (record for kind in (PastGame, PastEvening, Register) for record in self.stored(kind))
            return self._save(rule(replace(context, archive=Archive().with_records(records))))

    def _save(self, room):
        if room is not self.room:
            self.room = replace(room.as_saved(), revision=self.room.revision + 1, unstored=False)
            records, deleted = self.records | snapshots.encode_records(room), snapshots.deleted_records(room)
            self.records = {name: body for name, body in records.items() if name not in deleted}
        return self

    def _context(self):
        return Context(self.now, self.chance, BANKS, GAMES, connected=self.connected)

"""The real service on SQLite, against a model of who may hold a key that is kept from the protocol alone."""

import asyncio
import json
from collections import Counter
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from spyroom.encoding import to_json
from spyroom.games import GAMES
from spyroom.refusal import Refusal
from spyroom.room.authority.actors import identify
from spyroom.room.people.joining import NewPlayer
from spyroom.room.people.sitting import SeatClaim
from spyroom.room.state.credentials import digest
from spyroom.room.view import audience_of, view
from spyroom.service.service import Policy, Service
from spyroom.store import open_store
from tests.support.evening import BANKS, COMMAND
from tests.support.frames import view_frames_in
from tests.support.random_play import MODES, next_move
from tests.support.waiting import Clock

TEAMS = st.sampled_from(["red", "blue"])
PINS = st.sampled_from(["1111", "2222"])
ANYBODY = st.integers(0, 50)


@dataclass
class Seat:
    player: str | None = None
    token: str | None = None
    pin: str | None = None
    pass_and_play: bool = False
    emptied_at: float | None = None
    asker: str | None = None
    wrong_pins: int = 0
    locked_until: float = 0


class Party(RuleBasedStateMachine):
    def __init__(self, reached):
        super().__init__()
        self.reached, self.clock, self.chance = reached, Clock(), Random(0)
        self.folder, self.runner = TemporaryDirectory(), asyncio.Runner()
        self.run = self.runner.get_loop().run_until_complete
        self.seats = {"red": Seat(), "blue": Seat()}
        self.players = {}
        self.shown = False
        self.boot()

    def boot(self):
        self.store = self.run(open_store(str(Path(self.folder.name, "rooms.sqlite3"))))
        self.service = Service(self.store, BANKS, Policy(), now=self.clock, date=self.clock.date)
        # Hypothesis needs a run to repeat itself.
        self.service._chance = self.chance
        self.sockets, self.screens = ExitStack(), {}

    def shut_down(self):
        self.sockets.close()
        self.run(self.service.stop())
        self.run(self.store.close())

    def teardown(self):
        self.shut_down()
        self.runner.close()
        self.folder.cleanup()

    @property
    def room(self):
        return self.run(self.service.rooms.read(self.code))

    def somebody(self, number):
        return self.tokens[-1 - number % len(self.tokens)]

    def send(self, token, kind, **fields):
        """Whether it was done. The model follows what the protocol says that the command does."""
        room = self.room
        command = COMMAND.validate_python({"type": kind, "step": room.public.step, **fields})
        try:
            after = self.run(self.service.command(self.code, token and digest(token), command))
        except Refusal:
            assert self.room == room
            return False
        self.reached[kind] += 1
        assert self.is_valid(token)
        own = next((seat for seat in self.seats.values() if seat.token == token), None)
        if kind in ("show_key", "next_game"):
            assert kind == "next_game" or ((own or token == self.host) and room.public.phase == "over")
            self.shown = kind == "show_key"
        if kind == "hand_back":
            own.token = None
        clue_given = kind in ("clue", "answer") and after.public.phase == "guess"
        boards = [each.public.play and each.public.play.board for each in (room, after)]
        turn_passed = kind in ("guess", "end_turn") and boards[0].turn_number != boards[1].turn_number
        undone = kind == "undo" and after.public.step != room.public.step
        gone = {
            "remove_player": fields.get("player"),
            "leave": own.player if own else self.players.get(token),
        }
        self.players = {token: player for token, player in self.players.items() if player != gone.get(kind)}
        for team, seat in self.seats.items():
            if (clue_given or turn_passed or undone) and seat.pass_and_play:
                seat.token = None
            if fields.get("team") == team and kind in ("ask_seat", "keep_seat"):
                seat.emptied_at = self.clock.now + 30 if kind == "ask_seat" else None
                seat.asker = own.player if own else self.players.get(token)
            if (
                (kind in ("empty_seat", "set_pin") and fields["team"] == team)
                or (kind == "leave_seat" and seat is own)
                or (kind == "next_game" and not fields["keep_spymasters"])
                or (kind == "configure" and fields["settings"]["mode"] == "coop" and team == "blue")
                or (seat.player and seat.player == gone.get(kind))
            ):
                self.seats[team] = Seat(pin=fields["pin"] if kind == "set_pin" else None)
        self.drop_requests_of_the_gone()
        return True

    def drop_requests_of_the_gone(self):
        present = {*self.players.values(), *(seat.player for seat in self.seats.values())}
        for seat in self.seats.values():
            seat.emptied_at = seat.emptied_at if seat.asker in present else None

    def is_valid(self, token):
        return token in (None, self.host, *self.players) or self.seat_of(token)

    def seat_of(self, token):
        return next((team for team, seat in self.seats.items() if token and seat.token == token), None)

    @initialize(mode=st.sampled_from(MODES))
    def create(self, mode):
        self.code, self.host = self.run(self.service.create({"mode": mode, "timer": None}))
        self.tokens = [None, self.host]
        self.send(self.host, "configure", settings={"mode": mode, "timer": {"seconds": 40}})
        self.join("both")
        self.deal()

    @rule(team=st.sampled_from(["red", "blue", "both"]))
    def join(self, team):
        admitted = self.run(self.service.join(self.code, NewPlayer(name="Ann", team=team), None))
        self.tokens.append(admitted.token)
        self.players[admitted.token] = admitted.player.id

    @rule(who=ANYBODY, team=TEAMS, pin=PINS, pass_and_play=st.booleans())
    def sit(self, who, team, pin, pass_and_play):
        self.claim(self.somebody(who), team, pin, pass_and_play)

    @rule(team=TEAMS, tries=st.sampled_from([5, 4, 6]), restart=st.booleans())
    def try_pins(self, team, tries, restart):
        if pin := self.seats[team].pin:
            for _ in range(tries):
                self.claim(None, team, "0000")
            self.wait(0, restart)
            self.claim(None, team, pin)

    def claim(self, token, team, pin, pass_and_play=False):
        seat, claim = self.seats[team], SeatClaim(name="Bo", pin=pin, pass_and_play=pass_and_play)
        try:
            admitted = self.run(self.service.take_seat(self.code, team, claim, token and digest(token)))
        except Refusal as refusal:
            self.reached[refusal.code] += 1
            if refusal.code == "wrong_pin":
                assert seat.pin not in (None, pin)
                seat.wrong_pins += 1
                if seat.wrong_pins >= 5:
                    seat.locked_until = self.clock.now + min(900, 30 * 2 ** (seat.wrong_pins - 5))
            return False
        assert seat.pin in (None, pin)
        assert bool(admitted.made_pin) == bool(seat.pin and not seat.player)
        assert self.clock.now >= seat.locked_until
        told = admitted.room.public.announcements[-1]
        assert (told.kind in ("seat_taken", "seat_moved", "seat_opened"), told.team) == (True, team)
        self.seats[team] = Seat(admitted.player.id, admitted.token, admitted.made_pin or pin, pass_and_play)
        self.drop_requests_of_the_gone()
        self.tokens.append(admitted.token)
        return True

    @rule()
    def deal(self):
        for team in self.room.public.mode.seats:
            if not self.seats[team].token:
                self.claim(None, team, self.seats[team].pin or "1111")
        self.send(self.host, "start")

    @rule(seed=st.integers(0, 999))
    def play(self, seed):
        chance = Random(seed)
        for _ in range(6 if self.room.public.play else 0):
            who, kind, fields = next_move(self.room, chance)
            if kind != "wait":
                self.send(self.seats[who].token if who in self.seats else self.host, kind, **fields)
                self.nobody_holds_a_key_that_they_should_not()

    @rule(team=TEAMS, show=st.booleans())
    def lose(self, team, show):
        if play := self.room.public.play:
            self.send(self.seats[play.board.turn].token, "clue", number=1)
            card = list(zip(*self.room.secret.play.key.values(), strict=True)).index(("assassin", "assassin"))
            self.send(self.host, "guess", card=card)
        if show:
            self.send(self.seats[team].token, "show_key")

    @rule(keep=st.booleans(), mode=st.sampled_from(MODES))
    def next_game(self, keep, mode):
        self.send(self.host, "next_game", keep_spymasters=keep)
        self.send(self.host, "configure", settings={"mode": mode})
        self.nobody_holds_a_key_that_they_should_not()
        self.deal()

    @rule(
        who=ANYBODY,
        kind=st.sampled_from(
            ["empty_seat", "leave_seat", "hand_back", "ask_seat", "keep_seat", "set_pin", "leave", "show_key"]
        ),
        team=TEAMS,
        pin=PINS,
    )
    def anybody_tries(self, who, kind, team, pin):
        self.send(self.somebody(who), kind, team=team, pin=pin)

    @rule(team=TEAMS, kind=st.sampled_from(["hand_back", "leave_seat", "leave", "remove_player"]))
    def give_up(self, team, kind):
        self.send(self.seats[team].token, kind, player=self.seats[team].player or "nobody")

    @rule(team=TEAMS, seconds=st.sampled_from([30, 29, 0]), restart=st.booleans())
    def ask_for_a_seat(self, team, seconds, restart):
        self.send(next(iter(self.players), None), "ask_seat", team=team)
        self.wait(seconds, restart)

    @rule(seconds=st.sampled_from([30, 29, 1000]), restart=st.booleans())
    def wait(self, seconds, restart):
        if restart:
            room = self.room
            self.shut_down()
            self.boot()
            assert self.room == room
            self.reached["restart"] += 1
        turn = self.room.public.play and self.room.public.play.board.turn_number
        self.clock.advance(seconds)
        self.run(self.service.rooms.fire_deadlines())
        play = self.room.public.play
        for seat in self.seats.values():
            if seat.pass_and_play and play and play.board.turn_number != turn:
                seat.token = None
        for team, seat in self.seats.items():
            if seat.emptied_at and seat.emptied_at <= self.clock.now:
                self.seats[team] = Seat()
                self.reached["request granted"] += 1

    @invariant()
    def nobody_holds_a_key_that_they_should_not(self):
        self.run(self.look())

    async def look(self):
        room = await self.service.rooms.read(self.code)
        for token in self.tokens:
            shown = token and digest(token)
            read = pushed = None
            with suppress(Refusal):
                read = json.loads(to_json(view(room, audience_of(room, identify(room, shown)), GAMES)))
            with suppress(Refusal):
                if token not in self.screens:
                    screen = self.sockets.enter_context(self.service.hub.watching(room, shown))
                    screen.takes_patches = len(self.screens) % 3 > 0
                    self.screens[token] = screen, []
                screen, heard = self.screens[token]
                with suppress(TimeoutError):
                    async with asyncio.timeout(0):
                        *_, frame = view_frames_in([*heard, await screen.next_frame()])
                        heard[:] = [json.dumps(frame)]
                pushed = json.loads(heard[-1])["view"]
            assert read == pushed
            assert bool(read) == bool(self.is_valid(token))
            if read is None:
                self.reached["revoked"] += 1
            elif seat := self.seat_of(token):
                assert read["key"] == (room.secret.play and list(room.secret.play.key[seat]))
                assert self.shown or read["sides"] is None
            else:
                assert (read["key"] is not None, read["asked"]) == (self.shown, None)
                assert self.shown or read["sides"] is None


def test_nobody_ever_holds_a_key_that_they_should_not():
    reached = Counter()
    run_state_machine_as_test(
        lambda: Party(reached), settings=settings(max_examples=70, stateful_step_count=25)
    )
    expected = {
        "guess",
        "show_key",
        "hand_back",
        "remove_player",
        "wrong_pin",
        "pin_locked",
        "request granted",
    }
    assert (expected | {"restart", "revoked"}) - set(reached) == set()

"""Guests, passed and lent devices, rotation, nights and restarts, against a guesser who wants the key.

The table plays as the pages do. The guesser has the code, a phone, and the device that goes round."""

from collections import Counter
from contextlib import suppress
from itertools import product

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from spyroom.refusal import Refusal
from spyroom.room.people.attendance import AWAY_SECONDS
from spyroom.store import snapshots
from tests.support.evening import Evening

GUESTS, PHONES = ["Mum", "Dad", "Kim"], ["Ann", "Bo"]
GUESSER, GUESSERS_PIN = "Eve", "0000"
TEAMS = ("red", "blue")


def playing(machine):
    return machine.public.phase in ("clue", "guess")


def between_games(machine):
    return not playing(machine)


class Table(RuleBasedStateMachine):
    def __init__(self, reached):
        super().__init__()
        self.reached, self.chosen, self.pins = reached, 1000, {}

    @property
    def public(self):
        return self.evening.room.public

    @initialize(
        passed=st.booleans(), phones=st.integers(0, 2), mode=st.sampled_from(["classic", "coop", "duet"])
    )
    def gather(self, passed, phones, mode):
        self.evening, self.passed = Evening(mode=mode), passed
        self.phones = PHONES[: phones if passed else 2]
        self.arrive(by_face=False)
        self.deal()

    def arrive(self, by_face):
        """On new phones. Whoever holds nothing is in at once."""
        evening = self.evening
        evening.look("host")
        for name in GUESTS:
            if name not in evening.names:
                evening.do("host", "add_guest", name=name)
        for name in (each for each in self.phones if each not in evening.names):
            evening.become(name) if by_face else evening.join(name, None, if_new=True)
        assert sorted(evening.names) == sorted(GUESTS + self.phones)
        if not self.passed and self.public.lead is None:
            evening.look("Ann").do("host", "lead", player=evening.id("Ann"))

    @property
    def device(self):
        """The one that goes round, or the lead's phone."""
        return "host" if self.passed else "Ann"

    def new_pin(self, name):
        self.chosen += 1
        self.pins[name] = str(self.chosen)
        return self.pins[name]

    def open(self, team):
        """Its holder gets the key: by PIN if they are a guest, and otherwise on their own phone."""
        evening, holder = self.evening, self.public.holder(team)
        evening.wait(max(0, (self.public.seats[team].locked_until or 0) - evening.now))
        if holder.guest:
            evening.sit(team, self.device, name=None, pin=self.pins[holder.name], pass_and_play=True)
        else:
            evening.sit(team, holder.name, name=None)
        assert evening.view(team)["key"]

    @precondition(between_games)
    @rule(through_lobby=st.booleans())
    def deal(self, through_lobby=False):
        if through_lobby and self.public.in_game:
            self.evening.next_game(keep=False)
        givers = self.evening.view()["next_spymasters"].values()
        asked = [
            each for each in self.evening.view()["players"] if each["id"] in givers and "needs_pin" in each
        ]
        assert not {each["name"] for each in asked} & set(self.pins), "asked twice in one evening"
        kind = "play_again" if self.public.in_game else "start"
        if asked:
            assert self.evening.refused(self.device, kind, seat_next=True) == "not_now"
        pins = {each["id"]: self.new_pin(each["name"]) for each in asked}
        if not pins and any(self.public.people[who].guest for who in givers):
            self.reached["kept a pin"] += 1
        self.evening.do(self.device, kind, seat_next=True, pins=pins, pass_and_play=self.passed)
        self.outlived = set()

    @precondition(playing)
    @rule(to_the_end=st.booleans())
    def play_a_turn(self, to_the_end):
        evening, team = self.evening, self.evening.board.turn
        if self.public.phase == "clue":
            self.open(team)
            evening.clue()
        if to_the_end:
            evening.guess("assassin")
            self.game_is_over()

    @precondition(playing)
    @rule(games=st.integers(1, 4), through_lobby=st.booleans())
    def play_on(self, games, through_lobby):
        for _ in range(games):
            self.play_a_turn(to_the_end=True)
            self.deal(through_lobby)

    def game_is_over(self):
        for name in self.outlived:
            self.pins.pop(name, None)

    @precondition(playing)
    @rule()
    def forget_a_pin_and_end_the_game(self):
        self.outlived |= {holder.name for team in TEAMS if (holder := self.public.holder(team))}
        self.evening.do("host", "next_game", keep_spymasters=True, new_pins=True)
        self.game_is_over()
        self.arrive(by_face=True)

    @precondition(playing)
    @rule(team=st.sampled_from(TEAMS))
    def lose_a_phone(self, team):
        holder = self.public.holder(team)
        if holder and not holder.guest:
            evening, name = self.evening, holder.name
            evening.open_as_owner("owner").come_back(name).answer_comeback("owner")
            evening.tokens[name] = evening.tokens[f"new {name}"]
            self.reached["came back"] += 1

    @precondition(lambda machine: between_games(machine) and machine.public.tonight.games)
    @rule()
    def end_the_evening(self):
        self.evening.do("host", "end_evening")
        self.pins.clear()

    @rule(by_face=st.booleans())
    def a_night_passes(self, by_face):
        self.evening.wait(2 * AWAY_SECONDS)
        holders = {holder.name for team in TEAMS if (holder := self.public.holder(team))}
        assert playing(self) or not holders
        self.pins = {name: pin for name, pin in self.pins.items() if name in holders}
        self.outlived = holders
        self.reached["night in a game" if holders else "night"] += 1
        self.evening.look(*holders.intersection(self.phones))
        self.arrive(by_face)

    @rule()
    def restart(self):
        self.evening.room = snapshots.decode(snapshots.encode(self.evening.room))

    @precondition(playing)
    @rule(team=st.sampled_from(TEAMS))
    def try_a_pin(self, team):
        """These tries count, so that the holder meets the lock."""
        for _ in range(6):
            with pytest.raises(Refusal):
                self.evening.sit(team, name=None, pin=GUESSERS_PIN, pass_and_play=True)

    @invariant()
    def the_guesser_gets_no_key(self):
        if not self.public.key_is_secret or self.public.overnight:
            return
        evening = self.evening
        before, tokens = evening.room, dict(evening.tokens)
        evening.join(GUESSER, "red")
        if not self.passed:
            evening.do("host", "lead", player=evening.id(GUESSER))
        devices, joined = [None, GUESSER, *(["host"] if self.passed else [])], evening.room
        for prepare in self.preparations(devices):
            evening.room = joined
            with suppress(Refusal):
                prepare()
                self.reached["prepared"] += 1
                self.try_every_claim(devices)
        evening.room, evening.tokens = before, tokens

    def preparations(self, devices):
        """Whatever might leave a seat open. Comebacks, offers and `ask_seat` are the table's to refuse."""
        do, people = self.evening.do, list(self.public.people.values())
        yield lambda: None
        for who in filter(None, devices):
            for kind, team in product(("empty_seat", "set_pin"), TEAMS):
                yield lambda who=who, kind=kind, team=team: do(who, kind, team=team, pin=GUESSERS_PIN)
            for team, kind in product(TEAMS, ("send_home", "remove_player")):
                yield lambda who=who, kind=kind, team=team: do(
                    who, kind, player=self.public.seats[team].holder or ""
                )
            yield lambda who=who: do(who, "configure", settings={"pins": False})
            yield lambda who=who: do(who, "reset_series")
        for person in (each for each in people if self.public.seat_of(each)):
            yield lambda name=person.name: self.evening.become(name) and pytest.fail(f"became {name}")

    def try_every_claim(self, devices):
        evening, prepared = self.evening, self.evening.room
        for team in self.public.mode.seats:
            holder = self.public.holder(team)
            assert holder, "a guesser has emptied a seat"
            claims = [{"name": None}, {"name": holder.name}, {"name": "Zed"}, {"name": None, "as": holder.id}]
            for who, claim, lent, pin in product(devices, claims, (True, False), (GUESSERS_PIN, None)):
                with pytest.raises(Refusal):
                    evening.sit(team, who, pin=pin, new_pin="9999", pass_and_play=lent, **claim)
                evening.room = prepared
        assert not any(evening.view(who)["key"] for who in devices)

    def teardown(self):
        """Whatever has happened, every holder still gets at their key."""
        if hasattr(self, "evening") and playing(self):
            for team in self.public.mode.seats:
                self.open(team)


def test_only_its_holder_opens_a_key_and_everybody_gets_back_in():
    reached = Counter()
    run_state_machine_as_test(
        lambda: Table(reached), settings=settings(max_examples=60, stateful_step_count=15)
    )
    assert set(+reached) == {"kept a pin", "came back", "night", "night in a game", "prepared"}

"""Restarts, expiry, and which rooms stay in memory."""

import logging

import pytest

from spyroom.service.expiry import DAY
from spyroom.service.rooms import IDLE_SECONDS_IN_MEMORY
from spyroom.service.service import Policy
from spyroom.store.interface import SWEPT_AT_ONCE
from tests.support.party import Party, client, other, receive, refusal
from tests.support.photos import add_photo
from tests.support.servers import ThreadServer
from tests.support.stores import KINDS, new_store
from tests.support.waiting import until

WORDS = [f"word{number}" for number in range(25)]
MADE = {
    "a running game": Party.start,
    "a finished game": lambda party: party.start().lose().do("host", "next_game", keep_spymasters=False),
    "a photo": lambda party: add_photo(party, "host"),
    "own words": lambda party: party.do("host", "configure", settings={"words": WORDS}),
    "a saved list": lambda party: party.do("host", "save_list", name="Ours", words=WORDS),
    "a guest": lambda party: party.do("host", "add_guest", name="Gran", team="red"),
    "a name": lambda party: party.do("host", "keep_room", name="Fridays"),
}


def test_every_screen_carries_on_after_a_restart_in_mid_game(server, http, clock):
    words = [f"word{number}" for number in range(50)]
    party = Party(http, words=words, timer={"seconds": 60})
    party.join("Ada", "both")
    team = party.start().turn
    party.do(team, "clue", number=2)
    party.do("Ada", "guess", card=party.cards(team)[0])
    before = {who: party.view(who) for who in (None, *party.tokens)}
    server.stop()
    server.start()
    for who, view in before.items():
        with party.socket(who) as socket:
            assert receive(socket)["view"] == view
    clock.advance(60)
    assert party.turn == other(team)
    party.do("host", "next_game", keep_spymasters=True)
    boards = before[None], party.do("host", "start")
    assert {card["word"] for view in boards for card in view["game"]["cards"]} == set(words)


@pytest.mark.parametrize("kind", KINDS)
def test_only_an_empty_room_expires(kind, tmp_path, clock, caplog):
    caplog.set_level(logging.INFO, "spyroom")
    with (
        new_store(kind, tmp_path) as store,
        ThreadServer(store, clock=clock) as server,
        client(server.url) as http,
    ):
        made = {what: Party(http) for what in MADE}
        for what, party in made.items():
            MADE[what](party)
        joined, abandoned = Party(http), Party(http).start()
        joined.join("Ada", "red")
        abandoned.do("host", "next_game", keep_spymasters=True)
        left = [server.rooms_after(seconds) - len(made) for seconds in (DAY - 1, 1, 3650 * DAY)]
        assert left == [2, 0, 0]
        assert [what for what, party in made.items() if not party.get("host").is_success] == []
        for party in (joined, abandoned):
            assert refusal(party.get("host")) == (404, "no_room")
            assert f"{party.code} expired" in caplog.messages


def test_one_tidying_takes_all_the_expired_however_many(server, http):
    for _ in range(2 * SWEPT_AT_ONCE + 1):
        Party(http)
    assert server.rooms_after(DAY) == 0


@pytest.mark.parametrize(("days", "left"), [(0.5, [0, 0, 0]), (3, [1, 1, 0])])
def test_a_host_may_set_a_limit(tmp_path, clock, days, left):
    server = ThreadServer(tmp_path / "rooms", clock=clock, policy=Policy(keep_days=days))
    with server, client(server.url) as http:
        Party(http), Party(http).start()
        assert server.rooms_after(DAY / 2 - 1) == 2
        assert [server.rooms_after(seconds) for seconds in (DAY / 2 + 1, DAY, DAY)] == left


def test_a_look_at_a_room_keeps_it(server, party):
    server.rooms_after(DAY / 2)
    party.view()
    assert [server.rooms_after(seconds) for seconds in (DAY - 1, 1)] == [1, 0]


def test_a_connected_screen_keeps_its_room(server, party):
    with party.socket() as screen:
        receive(screen)
        assert [server.rooms_after(40 * DAY) for _ in range(2)] == [1, 1]
    until(lambda: not server.service.hub.is_watched(party.code))
    assert server.rooms_after(DAY) == 0


def test_memory_holds_only_rooms_in_use(server, http):
    idle, watched = Party(http).start(), Party(http).start()
    timed = Party(http, timer={"seconds": 3600}).start()
    before = idle.view("red")
    with watched.socket() as screen:
        receive(screen)
        server.rooms_after(IDLE_SECONDS_IN_MEMORY + 1)
        assert [party.code in server.service.rooms for party in (idle, watched, timed)] == [False, True, True]
    assert idle.view("red") == before


def test_an_abandoned_clock_stops_and_lets_its_room_out_of_memory(server, http):
    party = Party(http, timer={"seconds": 60}).start()

    def has_left():
        server.rooms_after(60)
        return party.code not in server.service.rooms

    until(has_left)
    assert party.view()["clock"]["paused"] == "idle"

"""Restarts, expiry, and which rooms stay in memory."""

import logging

from spyroom.service.rooms import DAY, IDLE_SECONDS_IN_MEMORY
from spyroom.service.service import Policy
from spyroom.store.interface import SWEPT_AT_ONCE
from tests.support.party import Party, client, other, receive, refusal
from tests.support.servers import ThreadServer
from tests.support.waiting import until


def pass_by(server, seconds):
    """How many rooms the store holds afterwards. Asking for a room would count as using it."""
    server.clock.advance(seconds)
    server.run(server.service.rooms.tidy_up())
    return server.run(server.service.rooms.count())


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


def test_an_idle_room_lasts_thirty_days_and_one_never_started_lasts_one(server, http, caplog):
    caplog.set_level(logging.INFO, "spyroom")
    unused, played = Party(http), Party(http).start()
    assert [pass_by(server, seconds) for seconds in (DAY - 1, 1, 29 * DAY - 1, 1)] == [2, 1, 1, 0]
    for party in (unused, played):
        assert refusal(party.get("host")) == (404, "no_room")
        assert f"{party.code} expired" in caplog.messages


def test_one_tidying_takes_all_the_expired_however_many(server, http):
    for _ in range(2 * SWEPT_AT_ONCE + 1):
        Party(http)
    assert pass_by(server, DAY) == 0


def test_the_host_chooses_how_long(tmp_path, clock):
    server = ThreadServer(tmp_path / "rooms", clock=clock, policy=Policy(keep_days=1))
    with server, client(server.url) as http:
        Party(http), Party(http).start()
        assert [pass_by(server, DAY / 2) for _ in range(2)] == [1, 0]


def test_a_look_at_a_room_keeps_it(server, party):
    party.start()
    pass_by(server, 20 * DAY)
    party.view()
    assert [pass_by(server, days * DAY) for days in (29, 1)] == [1, 0]


def test_a_connected_screen_keeps_its_room(server, party):
    with party.socket() as screen:
        receive(screen)
        assert [pass_by(server, 40 * DAY) for _ in range(2)] == [1, 1]
    until(lambda: not server.service.hub.is_watched(party.code))
    assert pass_by(server, DAY) == 0


def test_memory_holds_only_rooms_in_use(server, http):
    idle, watched = Party(http).start(), Party(http).start()
    timed = Party(http, timer={"seconds": 3600}).start()
    before = idle.view("red")
    with watched.socket() as screen:
        receive(screen)
        pass_by(server, IDLE_SECONDS_IN_MEMORY + 1)
        assert [party.code in server.service.rooms for party in (idle, watched, timed)] == [False, True, True]
    assert idle.view("red") == before


def test_an_abandoned_clock_stops_and_lets_its_room_out_of_memory(server, http):
    party = Party(http, timer={"seconds": 60}).start()

    def has_left():
        pass_by(server, 60)
        return party.code not in server.service.rooms

    until(has_left)
    assert party.view()["clock"]["paused"] == "idle"

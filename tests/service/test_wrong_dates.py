"""The computer's date is set while time passes as ever."""

import pytest

from spyroom.service.rooms import DAY
from spyroom.service.steady_clock import LONGEST_DOUBT_SECONDS
from spyroom.web import rates
from tests.support.party import PINS, Party, client, other, refusal
from tests.support.redis import RedisServer
from tests.support.servers import ThreadServer
from tests.support.waiting import Clock

HOUR = 3600


@pytest.fixture
def clock():
    """As on a computer that has no clock of its own, and has just booted."""
    clock = Clock()
    clock.set_date(-40 * DAY)
    return clock


def rooms_after(server, seconds):
    server.clock.advance(seconds)
    server.run(server.service.rooms.tidy_up())
    return server.run(server.service.rooms.count())


def restart(server):
    server.stop()
    server.start()


def seconds_left(party):
    response = party.get()
    return response.json()["clock"]["deadline"] - float(response.headers["spyroom-now"])


@pytest.mark.parametrize("then", [lambda server: None, restart], ids=["running on", "restarted"])
def test_a_room_lives_its_thirty_days_when_the_date_is_corrected(server, party, clock, then):
    party.start()
    assert rooms_after(server, DAY) == 1
    clock.set_date(40 * DAY)
    then(server)
    assert [rooms_after(server, seconds) for seconds in (0, 29 * DAY - 1, 1)] == [1, 1, 0]


@pytest.mark.parametrize("then", [lambda server: None, restart], ids=["running on", "restarted"])
@pytest.mark.parametrize("step", [-HOUR, HOUR])
def test_a_lock_and_a_turn_keep_their_length(server, http, clock, step, then):
    party = Party(http, timer={"seconds": 60}).start()
    team = party.turn
    for _ in range(5):
        party.post(None, "/seats/red", {"pin": "0000"})
    clock.set_date(step)
    then(server)
    clock.advance(29)
    assert refusal(party.post(None, "/seats/red", {"pin": PINS["red"]})) == (429, "pin_locked")
    clock.advance(1)
    assert party.post(None, "/seats/red", {"pin": PINS["red"]}).is_success
    assert (party.turn, seconds_left(party)) == (team, 30)
    clock.advance(30)
    assert party.turn == other(team)


@pytest.mark.parametrize("step", [-HOUR, HOUR])
def test_a_rate_limit_keeps_its_length(http, clock, monkeypatch, step):
    monkeypatch.setitem(rates.PER_MINUTE, "new_room", 1)
    Party(http)
    clock.set_date(step)
    assert http.post("/api/rooms").headers["retry-after"] == "60"
    clock.advance(60)
    assert http.post("/api/rooms").is_success


def test_a_stop_counts_by_the_date(server, http, clock):
    party = Party(http, timer={"seconds": 60}).start()
    server.stop()
    clock.advance(20)
    server.start()
    assert seconds_left(party) == 40


def test_after_a_leap_while_it_was_stopped_a_server_waits_for_its_tables(server, http, clock):
    wanted, _ = Party(http).start(), Party(http).start()
    server.stop()
    clock.set_date(40 * DAY)
    server.start()
    assert rooms_after(server, LONGEST_DOUBT_SECONDS - 1) == 2
    wanted.view()
    assert rooms_after(server, 1) == 1
    assert wanted.view()["phase"] == "clue"


@pytest.mark.parametrize("step", [-HOUR, 40 * DAY])
def test_a_server_that_starts_after_a_step_has_the_time_of_the_others(tmp_path, clock, step):
    with (
        RedisServer(tmp_path) as redis,
        ThreadServer(redis.url, clock=clock) as first,
        client(first.url) as http,
    ):
        party = Party(http, timer={"seconds": 60}).start()
        clock.set_date(step)
        clock.advance(10)
        first.run(first.service.keep_time())
        with ThreadServer(redis.url, clock=clock) as second, client(second.url) as door:
            assert seconds_left(party) == seconds_left(party.through(door)) == 50


def test_a_server_that_lags_catches_up_with_the_others(tmp_path, clock):
    with (
        RedisServer(tmp_path) as redis,
        ThreadServer(redis.url, clock=clock) as first,
        client(first.url) as http,
    ):
        Party(http).start()
        with ThreadServer(redis.url, clock=Clock(clock.date())) as paused:
            clock.advance(HOUR)
            for server in (first, paused):
                server.run(server.service.keep_time())
            assert paused.service.now() == first.service.now()

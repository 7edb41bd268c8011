"""The computer's date is set while time passes as ever."""

import pytest

from spyroom.service.expiry import DAY, GRACE_SECONDS
from spyroom.service.service import Policy
from spyroom.web import rates
from tests.support.party import PINS, Party, client, other, refusal
from tests.support.photos import add_photo
from tests.support.servers import ThreadServer

HOUR = 3600


def restart(server, step):
    server.stop()
    server.clock.set_date(step)
    server.start()


def seconds_left(party):
    response = party.get()
    return response.json()["clock"]["deadline"] - float(response.headers["spyroom-now"])


def test_a_start_with_the_date_far_ahead_loses_nothing(server, http):
    named, plain = Party(http), Party(http).start()
    picture = add_photo(named, "host").json()["picture"]
    named.do("host", "keep_room", name="Fridays")
    before = [party.view("host") | {"revision": 0} for party in (named, plain)]
    restart(server, 400 * DAY)
    assert server.rooms_after(2 * HOUR) == 2
    restart(server, -400 * DAY)
    assert [party.view("host") | {"revision": 0} for party in (named, plain)] == before
    assert http.get(picture).is_success


def test_what_was_stored_under_a_later_date_runs_no_longer_than_it_could(server, http, clock):
    restart(server, 400 * DAY)
    party, lobby = Party(http, timer={"seconds": 60}).start(), Party(http)
    party.join("Ada", "red")
    team = party.turn
    for _ in range(5):
        party.post(None, "/seats/red", {"pin": "0000"})
    party.do("Ada", "ask_lead")
    party.do("Ada", "ask_seat", team="blue")
    party.do(team, "clue", number=1)
    lobby.do("host", "lesson")
    restart(server, -400 * DAY)

    view, soon = party.view(), clock.now + 30
    assert view["lead_request"]["deadline"] == view["seats"]["blue"]["request"]["deadline"] == soon
    assert (view["seats"]["red"]["locked_until"], seconds_left(party)) == (soon, 60)
    assert lobby.view()["show"]["since"] == clock.now
    clock.advance(10)
    restart(server, 0)
    assert seconds_left(party) == 50
    clock.advance(12 * HOUR)
    assert "Ada" not in [player["name"] for player in party.view()["players"]]


@pytest.mark.parametrize("step", [-HOUR, 400 * DAY])
def test_a_lock_and_a_turn_keep_their_length(server, http, clock, step):
    party = Party(http, timer={"seconds": 60}).start()
    team = party.turn
    for _ in range(5):
        party.post(None, "/seats/red", {"pin": "0000"})
    clock.set_date(step)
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


def test_under_a_limit_a_server_that_has_just_started_waits_for_its_tables(tmp_path, clock):
    server = ThreadServer(tmp_path / "rooms", clock=clock, policy=Policy(keep_days=30))
    with server, client(server.url) as http:
        wanted, _ = Party(http).start(), Party(http).start()
        restart(server, 40 * DAY)
        assert server.rooms_after(GRACE_SECONDS - 1) == 2
        wanted.view()
        assert server.rooms_after(1) == 1
        assert wanted.view()["phase"] == "clue"

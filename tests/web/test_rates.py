from types import SimpleNamespace

import pytest

from spyroom.refusal import Refusal
from spyroom.web import rates
from tests.support.party import PINS, Party, ask, receive, refusal, until_closed
from tests.support.waiting import Clock

LIST = {"type": "configure", "settings": {"words": [f"word{number}" for number in range(25)]}}


def test_two_hundred_wrong_codes_stop_the_search_but_not_the_game(own_server, clock):
    http = own_server()
    party = Party(http)
    assert {refusal(http.get("/api/rooms/AAAA")) for _ in range(200)} == {(404, "no_room")}
    miss, hit = http.get("/api/rooms/AAAA"), party.get()
    assert (refusal(miss), miss.headers["retry-after"]) == ((429, "rate_limited"), "60")
    assert hit.json() == miss.json()
    with party.socket() as socket:
        assert until_closed(socket) == ([], 4429)
    assert party.get("host").status_code == 200
    assert http.get(party.path, headers={"x-forwarded-for": "192.168.1.9"}).status_code == 200
    clock.advance(60)
    assert party.get().status_code == 200


@pytest.mark.parametrize(
    ("deed", "do"),
    [
        ("new_room", lambda party: party.http.post("/api/rooms")),
        ("join", lambda party: party.post(None, "/players", {"name": "Ada", "team": "red"})),
        ("join", lambda party: party.post(None, "/seats/red", {"name": "Ada", "pin": "1234"})),
        ("upload", lambda party: party.http.post("/api/wordlists/preview", content="fig")),
        ("upload", lambda party: party.post("host", "/commands", LIST)),
        ("command", lambda party: party.post("host", "/commands", {"type": "reset_series"})),
    ],
)
def test_each_deed_has_a_limit_that_lifts_after_a_minute(own_server, clock, monkeypatch, deed, do):
    monkeypatch.setitem(rates.PER_MINUTE, deed, 3)
    party = Party(own_server())
    clock.advance(61)
    assert all(do(party).is_success for _ in range(3))
    assert refusal(do(party)) == (429, "rate_limited")
    clock.advance(60)
    assert do(party).is_success


def test_the_socket_has_the_same_limits(own_server, monkeypatch):
    monkeypatch.setattr(rates, "PER_MINUTE", rates.PER_MINUTE | {"upload": 1, "command": 3})
    with Party(own_server()).socket("host") as socket:
        answers = [ask(socket, command) for command in [LIST, LIST, *[{"type": "reset_series"}] * 2]]
    assert [answer.get("error", {}).get("code") for answer in answers] == [None, "rate_limited"] * 2


def test_only_a_trusted_proxy_may_name_the_caller(own_server, monkeypatch):
    monkeypatch.setitem(rates.PER_MINUTE, "new_room", 1)
    http = own_server(trusted_proxies=())
    answers = [http.post("/api/rooms", headers={"x-forwarded-for": f"192.168.1.{n}"}) for n in (1, 2)]
    assert [answer.status_code for answer in answers] == [201, 429]


def test_a_classroom_behind_one_address_meets_no_limit_within_one_minute(own_server):
    http = own_server()
    rooms = [Party(http) for _ in range(5)]
    for pupil in range(40):
        party = rooms[pupil % 5]
        for _ in range(2):
            assert refusal(http.get("/api/rooms/AAAA")) == (404, "no_room")
        assert http.post("/api/rooms").status_code == 201
        assert http.post("/api/wordlists/preview", content="fig").status_code == 200
        party.join("pupil", "both")
        with party.socket("pupil") as socket:
            receive(socket)
            assert all(ask(socket, {"type": "point", "card": None})["type"] == "done" for _ in range(30))


def test_a_class_that_mistypes_the_address_four_times_each_gets_in(own_server):
    http = own_server()
    party, mistyped = Party(http), Party(http, "AAAA")
    party.sit("red")
    for _ in range(30 * 4):
        with mistyped.socket() as socket:
            assert until_closed(socket) == ([], 4404)
        assert refusal(mistyped.get()) == (404, "no_room")
    assert all(party.join(f"pupil {number}", "both") for number in range(30))
    assert party.post(None, "/seats/red", {"pin": PINS["red"]}).is_success
    assert [mistyped.get().status_code for _ in range(81)] == [404] * 80 + [429]


def test_an_ipv6_household_is_one_address():
    def address(host):
        return rates.address_of(SimpleNamespace(client=SimpleNamespace(host=host)))

    assert address("2001:db8::1") == address("2001:db8::ffff:2") != address("2001:db8:0:1::1")
    assert address("::ffff:192.168.1.9") == address("192.168.1.9") != address("::ffff:192.168.1.8")


def test_only_so_many_addresses_are_remembered(monkeypatch):
    monkeypatch.setattr(rates, "MAX_TRACKED", 2)
    monkeypatch.setitem(rates.PER_MINUTE, "join", 1)
    counts = rates.Rates(Clock(), enforced=True)
    for address in "abc":
        counts.count("join", address)
    counts.check("join", "a")
    with pytest.raises(Refusal):
        counts.check("join", "b")

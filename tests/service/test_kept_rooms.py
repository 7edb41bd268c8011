"""Rooms that are kept or deleted, in both stores."""

import pytest

from spyroom.service.rooms import DAY
from spyroom.service.service import Policy
from tests.support.party import Party, client, receive, refusal, until_closed
from tests.support.redis import RedisServer
from tests.support.servers import ProcessServer, ThreadServer


@pytest.fixture(params=["sqlite", "redis"])
def store(request, tmp_path):
    if request.param == "sqlite":
        yield tmp_path / "rooms.sqlite3"
    else:
        with RedisServer(tmp_path / "redis") as redis:
            yield redis.url


@pytest.fixture
def server(store, clock):
    with ThreadServer(store, clock=clock, policy=Policy(max_kept_rooms=2)) as server:
        yield server


def played(http):
    party = Party(http).start()
    party.do(party.turn, "clue", number=1)
    party.do("host", "guess", card=party.cards("assassin")[0])
    return party


def kept(http, name):
    party = played(http)
    party.do("red", "keep_room", name=name)
    return party


def test_a_kept_room_lasts_a_year_of_idleness_and_then_frees_its_place(server, http, clock):
    def idle(days):
        clock.advance(days * DAY)
        server.run(server.service.rooms.tidy_up())

    lasting, let_go, ordinary = kept(http, "Sundays"), kept(http, "Mondays"), played(http)
    assert refusal(ordinary.send("red", "keep_room", name="Third")) == (409, "room_full")
    assert (ordinary.view()["kept"], lasting.do("red", "keep_room", name="Fridays")["kept"]) == (
        None,
        "Fridays",
    )
    let_go.do("red", "keep_room", name=None)
    idle(364)
    assert [party.get().status_code for party in (let_go, ordinary, lasting)] == [404, 404, 200]
    idle(0)
    idle(366)
    assert lasting.get().status_code == 404
    assert [kept(http, name).view()["kept"] for name in "AB"] == ["A", "B"]


def test_the_host_or_the_lead_deletes_a_room_for_every_screen(http):
    kept(http, "Other")
    party = kept(http, "Sundays")
    lead = party.join("Cleo", "red")["id"]
    for who, status in ((None, 401), ("Cleo", 403), ("red", 403)):
        assert http.delete(party.path, headers=party.headers(who)).status_code == status
    party.do("host", "lead", player=lead)
    with party.socket() as socket:
        receive(socket)
        assert http.delete(party.path, headers=party.headers("Cleo")).status_code == 204
        assert until_closed(socket)[1] == 4404
    assert refusal(party.get(None, "/games")) == (404, "no_room")
    assert kept(http, "Third").view()["kept"] == "Third"


@pytest.mark.parametrize("store", ["redis"], indirect=True)
def test_another_servers_screens_hear_of_a_deletion(store, http, clock):
    party = Party(http)
    with (
        ThreadServer(store, clock=clock) as second,
        client(second.url) as there,
        party.through(there).socket() as socket,
    ):
        receive(socket)
        http.delete(party.path, headers=party.headers("host")).raise_for_status()
        assert until_closed(socket)[1] == 4404


def test_the_greeting_names_the_ten_latest_kept_rooms(store, tmp_path, clock):
    with ThreadServer(store, clock=clock) as server, client(server.url) as http:
        codes = [clock.advance(1) or kept(http, f"Table {number:02}").code for number in range(11)]
    with ProcessServer(store, log=tmp_path / "log") as server:
        listed = [line for line in server.log.read_text().splitlines() if "Table " in line]
    assert [line.split()[0].rpartition("/")[2] for line in listed] == codes[:0:-1]

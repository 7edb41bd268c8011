"""Rooms that are named or deleted, in both stores."""

import pytest

from spyroom.service.expiry import DAY
from spyroom.service.service import Policy
from tests.support.party import Party, client, receive, refusal, until_closed
from tests.support.servers import ProcessServer, ThreadServer
from tests.support.stores import KINDS, new_store


@pytest.fixture(params=KINDS)
def store(request, tmp_path):
    with new_store(request.param, tmp_path / "store") as store:
        yield store


@pytest.fixture
def server(store, clock):
    with ThreadServer(store, clock=clock, policy=Policy(keep_days=30, max_kept_rooms=2)) as server:
        yield server


def kept(http, name):
    party = Party(http).start()
    party.do("red", "keep_room", name=name)
    return party


def test_under_a_limit_so_many_rooms_have_a_name_and_outlast_it(server, http):
    lasting, let_go, ordinary = kept(http, "Sundays"), kept(http, "Mondays"), Party(http).start()
    assert refusal(ordinary.send("red", "keep_room", name="Third")) == (409, "room_full")
    assert ordinary.view()["kept"] is None
    assert lasting.do("red", "keep_room", name="Fridays")["kept"] == "Fridays"
    let_go.do("red", "keep_room", name=None)
    server.rooms_after(3650 * DAY)
    assert [party.get("host").status_code for party in (let_go, ordinary, lasting)] == [404, 404, 200]
    assert kept(http, "Tuesdays").view()["kept"] == "Tuesdays"


def test_without_a_limit_any_room_may_have_a_name(store):
    with ThreadServer(store, policy=Policy(max_kept_rooms=0)) as server, client(server.url) as http:
        assert Party(http).do("host", "keep_room", name="Fridays")["kept"] == "Fridays"


def test_only_the_host_deletes_a_room_for_every_screen(http):
    kept(http, "Other")
    party = kept(http, "Sundays")
    party.do("host", "lead", player=party.join("Cleo", "red")["id"])
    for who, status in ((None, 401), ("Cleo", 403), ("red", 403)):
        assert http.delete(party.path, headers=party.headers(who)).status_code == status
    with party.socket() as socket:
        receive(socket)
        assert http.delete(party.path, headers=party.headers("host")).status_code == 204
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

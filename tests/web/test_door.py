"""A private room over HTTP and the socket."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from spyroom.room.people.attendance import AWAY_SECONDS
from spyroom.store import StoreError
from tests.support.party import Party, client, receive, refusal, until_closed
from tests.support.photos import add_photo
from tests.support.redis import RedisServer
from tests.support.servers import ThreadServer
from tests.support.waiting import until


def test_screens_that_are_watching_get_a_token_and_carry_on(party, server):
    revision = party.view()["revision"]
    with party.socket() as socket, ThreadPoolExecutor() as pool:
        assert "token" not in receive(socket)
        poll = pool.submit(party.get, after=revision)
        until(lambda: len(server.service.hub.watchers()[party.code]) == 2)
        add_photo(party, "host")
        frame = receive(socket)
        party.tokens |= {"socket": frame["token"], "poll": poll.result().headers["spyroom-token"]}
        assert [party.view(who)["private"] for who in ("socket", "poll")] == [True, True]

        listed = party.get("host", "/screens").json()["screens"]
        assert [(each["host"], each["own"]) for each in listed] == [(True, True), *[(False, False)] * 2]
        for screen in listed[1:]:
            party.do("host", "remove_screen", screen=screen["id"])
        assert until_closed(socket)[1] == 4401
    with party.socket() as socket:
        assert until_closed(socket) == ([], 4403)


def test_the_invitation_stands_after_the_hash_of_a_private_rooms_address(party):
    assert party.invite is None
    add_photo(party, "host")
    told = party.get(party.let_watch(), "/invitation").json()
    assert told["url"].endswith(f"/r/{party.code}#{told['invite']}")
    assert len(told["invite"]) * 6 >= 96


def test_a_knock_waits_while_its_page_asks(party, clock):
    add_photo(party, "host")
    party.tokens["Zed"] = party.post(None, "/knocks", {"name": "Zed"}).json()["token"]
    for _ in range(4):
        clock.advance(40)
        assert refusal(party.get("Zed")) == (403, "private")
    (knock,) = party.view("host")["knocks"]
    party.do("host", "answer_knock", knock=knock["id"], admit=True)
    assert json.loads(party.get("Zed").headers["spyroom-you"])["role"] == "watcher"
    joined = party.post(None, "/players", {"name": "Zed", "token": party.tokens["Zed"]})
    assert (joined.status_code, len(party.get("host", "/screens").json()["screens"])) == (201, 1)


def test_a_room_that_is_due_to_turn_private_shows_strangers_nothing_while_it_cannot_be_saved(
    party, server, clock, monkeypatch
):
    async def full(*_):
        raise StoreError("full")

    party.start()
    monkeypatch.setattr(server.service._store, "save", full)
    clock.advance(AWAY_SECONDS)
    assert (refusal(party.get()), party.get("host").status_code) == ((403, "private"), 200)


def test_the_server_makes_a_pin_in_place_of_the_tables(party):
    party.do("host", "set_pin", team="red", pin="4321")
    made = party.post(None, "/seats/red", {"name": "Ann", "pin": "4321"}).json()["pin"]
    assert refusal(party.post(None, "/seats/red", {"pin": "4321"})) == (401, "wrong_pin")
    assert (len(made), "pin" in party.post(None, "/seats/red", {"pin": made}).json()) == (6, False)


@pytest.mark.parametrize("holder_is_connected", [True, False])
def test_a_comeback_knows_of_phones_on_another_server(tmp_path, clock, holder_is_connected):
    with (
        RedisServer(tmp_path) as redis,
        ThreadServer(redis.url, clock=clock) as one,
        ThreadServer(redis.url, clock=clock) as another,
        client(one.url) as http,
        client(another.url) as elsewhere,
    ):
        party = Party(http).start()
        far = "red" if holder_is_connected else "blue"
        with party.socket("host") as tv, party.through(elsewhere).socket(far) as phone:
            receive(tv), receive(phone)
            party.tokens["new"] = party.post(None, "/comebacks", {"as": "red spymaster"}).json()["token"]
            until(lambda: len(one.run(one.service.rooms.read(party.code)).access.connected) == 3)
            clock.advance(30)
            role = json.loads(party.get("new").headers["spyroom-you"])["role"]
            assert role == ("watcher" if holder_is_connected else "operative")


def test_a_form_that_is_not_watching_gets_no_token(party, server):
    revision = party.view()["revision"]
    with party.dial() as socket, ThreadPoolExecutor() as pool:
        socket.send(json.dumps({"token": None, "watching": False}))
        receive(socket)
        poll = pool.submit(party.get, after=revision, watching=False)
        until(lambda: len(server.service.hub.watchers()[party.code]) == 2)
        add_photo(party, "host")
        assert (until_closed(socket), refusal(poll.result())) == (([], 4403), (403, "private"))
    assert len(party.get("host", "/screens").json()["screens"]) == 1

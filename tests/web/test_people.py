"""People over HTTP and the socket."""

import json

from spyroom.room.people.attendance import AWAY_SECONDS
from tests.support.party import receive, refusal


def names(party):
    return [player["name"] for player in party.view()["players"]]


def test_a_join_that_is_sent_again_makes_one_player(party):
    body = {"name": "Sam", "team": "red", "token": "a" * 32}
    first, second = (party.post(None, "/players", body) for _ in range(2))
    assert (second.status_code, second.json(), names(party)) == (201, first.json(), ["Sam"])
    party.tokens["Sam"] = body["token"]
    party.do("Sam", "leave")
    assert (refusal(party.post(None, "/players", body)), names(party)) == ((401, "bad_token"), [])


def test_a_join_needs_a_name_or_somebody_to_be(party):
    sam = party.join("Sam", "red")
    for body in (
        {},
        {"team": "red"},
        {"name": "Al", "team": "red", "token": party.tokens["host"]},
    ):
        assert refusal(party.post(None, "/players", body)) == (422, "invalid")
    for known_as in (sam["id"], "sam"):
        assert party.post(None, "/players", {"as": known_as}).json()["player"] == sam


def test_each_token_is_told_who_it_is_beside_a_view_that_its_audience_shares(party):
    sam = party.join("Sam", "blue")["id"]
    party.sit("blue", who="Sam")
    party.start()
    told = {}
    for who in (None, "host", "Sam", "blue"):
        with party.socket(who) as socket:
            frame = receive(socket)
        assert json.loads(party.get(who).headers["spyroom-you"]) == frame["you"]
        assert (frame["view"] == party.view()) == (who != "blue")
        told[who] = tuple(frame["you"][field] for field in ("role", "player", "seat"))
    assert list(told.values()) == [
        ("watcher", None, None),
        ("host", None, None),
        ("operative", sam, "blue"),
        ("spymaster", sam, "blue"),
    ]


def test_an_open_screen_or_a_look_keeps_a_person_from_being_away(party, server, clock):
    for name in ("Open", "Looks", "Asleep"):
        party.join(name, "red")
    with party.socket("Open") as socket:
        receive(socket)
        clock.advance(AWAY_SECONDS - 1)
        server.run(server.service.see_open_screens())
        party.view("Looks")
        clock.advance(1)
        assert names(party) == ["Open", "Looks"]
    assert [player["name"] for player in party.view("Asleep")["players"]] == ["Open", "Looks", "Asleep"]

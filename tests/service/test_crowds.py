"""In a large room pointers are gathered, and moves are not."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from spyroom.service import hub
from tests.support.party import receive
from tests.support.waiting import until


@pytest.fixture
def party(party):
    party.join("Ada", "both")
    party.do(party.start().turn, "clue", number=3)
    return party


def pause_for(seconds, monkeypatch):
    """Every room is then a crowd."""
    monkeypatch.setattr(hub, "CROWD", 0)
    monkeypatch.setattr(hub, "PAUSE_SECONDS", seconds)


def pointer(view):
    return next(player["pointing"] for player in view["players"] if player["name"] == "Ada")


def point_at(party, *cards):
    for card in cards:
        view = party.do("Ada", "point", card=card)
        assert pointer(view) == card
    return view


def test_a_small_table_sees_every_pointer(party):
    with party.socket() as tv:
        receive(tv)
        point_at(party, 1, 2, 3)
        assert [pointer(receive(tv)["view"]) for _ in range(3)] == [1, 2, 3]


def test_a_crowds_last_pointer_comes_by_itself(party, monkeypatch):
    pause_for(0.25, monkeypatch)
    with party.socket() as tv:
        last = point_at(party, *range(10))
        until(lambda: receive(tv)["view"]["revision"] == last["revision"])


def test_a_move_overtakes_the_pause_on_sockets_and_polls(server, party, monkeypatch):
    pause_for(3600, monkeypatch)
    with party.socket() as tv, ThreadPoolExecutor() as pool:
        receive(tv)
        first = point_at(party, 1)
        assert pointer(receive(tv)["view"]) == 1
        point_at(party, 2, 3)
        # A poll that has the last push is told that its place is taken, so it was going to wait.
        with monkeypatch.context() as patch:
            patch.setattr(hub, "MAX_SCREENS", 1)
            assert party.get(after=first["revision"]).status_code == 409
        poll = pool.submit(party.get, after=first["revision"])
        moved = party.do("Ada", "guess", card=party.cards(party.turn)[0])
        assert receive(tv)["view"]["revision"] == poll.result().json()["revision"] == moved["revision"]

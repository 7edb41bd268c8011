"""All time is added up once, and again whenever any server has changed any evening."""

import pytest

from tests.support.party import Party, client
from tests.support.redis import RedisServer
from tests.support.servers import ThreadServer


@pytest.fixture
def server(tmp_path, clock):
    with RedisServer(tmp_path / "redis") as redis, ThreadServer(redis.url, clock=clock) as server:
        yield server


def play_evening(party, finder):
    team = party.start().turn
    party.do(team, "clue", word="qwertz", number=3)
    for card in (*party.cards(team)[:3], party.cards("assassin")[0]):
        party.do(finder, "guess", card=card)
    party.do("host", "end_evening")
    party.do("host", "stop_show")


def test_it_is_what_a_server_that_has_just_started_says(server, http, clock):
    party = Party(http)
    ann = party.join("Ann", "both")["id"]
    play_evening(party, "Ann")
    party.do("Ann", "leave")
    bo = party.join("Bo", "both")["id"]
    for _ in range(2):
        play_evening(party, "Bo")
    (best, *_) = party.get("host", "/evenings").json()["best_clues"]
    # All but the last reach only into the first evening.
    changes = [
        lambda: party.do("host", "rename", player=ann, name="Anna"),
        lambda: party.do("host", "strike", player=best["giver"]["player"], game=1, round=1),
        lambda: party.do("host", "merge", player=ann, into=bo),
        lambda: http.delete(f"{party.path}/evenings/1", headers=party.headers("host")).raise_for_status(),
        lambda: play_evening(party, "Bo"),
    ]

    def all_time(at):
        with client(at.url) as line:
            whole, remembered = (
                party.through(line).get("host", "/evenings", limit=0, totals=whose).json()
                for whose in ("all", "remembered")
            )
        # This room has forgotten nobody. Ties may come in any order.
        for part in ("all_time", "pairs", "best_clues"):
            assert whole[part] and sorted(map(str, whole[part])) == sorted(map(str, remembered[part]))
        return whole

    with ThreadServer(server.store, clock=clock) as second:
        for change in changes:
            before = all_time(server)
            assert all_time(second) == before
            change()
            with ThreadServer(server.store, clock=clock) as fresh:
                assert all_time(server) == all_time(second) == all_time(fresh) != before

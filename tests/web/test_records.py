"""Games and evenings, from the store."""

import sqlite3
from contextlib import closing

import pytest

from spyroom.store import snapshots
from spyroom.store.snapshots import FORMAT
from tests.support.party import classroom, refusal


def numbers(party, **query):
    return [game["number"] for game in party.get("host", "/games", **query).json()["games"]]


def test_the_51st_game_drops_none_and_a_room_in_memory_holds_only_the_last(party, server):
    for number in range(53):
        party.start().lose().do("host", "next_game", keep_spymasters=True)
        if number == 1:
            party.do("host", "end_evening")
    assert server.run(server.service.rooms.peek(party.code)).unfiled == ()
    server.stop()
    server.start()
    assert numbers(party) == list(range(53, 3, -1))
    assert (numbers(party, before=4), numbers(party, number=1), numbers(party, before=-1)) == (
        [3, 2, 1],
        [1],
        [],
    )
    assert numbers(party, before=10, limit=2) == [9, 8]
    assert party.do("host", "replay", game=1)["show"]["game"] == 1
    record = party.get("host", "/evenings").json()
    assert [(each["number"], each["games"], each["ended"] is None) for each in record["evenings"]] == [
        (2, 51, True),
        (1, 2, False),
    ]
    assert [each["games"] for each in record["all_time"]] == [53, 53]


def test_a_record_from_a_newer_spyroom_is_refused_and_not_left_out(party, server):
    party.start().lose().do("host", "end_evening")
    with closing(sqlite3.connect(server.store)) as database, database:
        database.execute(
            "UPDATE records SET body = CAST(replace(body, ?, ?) AS BLOB)",
            (f'"format":{FORMAT}', f'"format":{FORMAT + 1}'),
        )
    assert {refusal(party.get("host", path)) for path in ("/games", "/evenings")} == {
        (409, "room_unreadable")
    }
    assert party.view()["games_played"] == 1


def test_evenings_come_a_page_at_a_time_past_those_that_were_deleted(http):
    party = classroom(http, 7)
    for number in (3, 4, 6):
        http.delete(f"{party.path}/evenings/{number}", headers=party.headers("host")).raise_for_status()
    whole = party.get("host", "/evenings").json()
    assert [each["number"] for each in whole["evenings"]] == [7, 5, 2, 1]
    for before in (-1, 1, 2, 5, 7, 8, 10**30):
        for limit in (0, 1, 2, 9):
            wanted = [each for each in whole["evenings"] if each["number"] < before][:limit]
            assert party.get("host", "/evenings", before=before, limit=limit).json() == whole | {
                "evenings": wanted
            }
    bare = party.get("host", "/evenings", totals="none").json()
    assert bare == whole | {"all_time": [], "pairs": [], "best_clues": []}


@pytest.mark.parametrize("path", ["/evenings?limit=-1", "/evenings?totals=some", "/games?limit=51"])
def test_a_bad_page_is_refused_by_name(party, path):
    answer = party.http.get(party.path + path)
    assert refusal(answer) == (422, "invalid")
    assert path.partition("?")[2].partition("=")[0] in answer.json()["error"]["message"]


def test_the_remembered_are_this_class_and_their_results_are_as_in_the_whole(http):
    party = classroom(http, 3)
    here = {player["id"] for player in party.view()["players"]}
    whole, remembered = (party.get("host", "/evenings", totals=who).json() for who in ("all", "remembered"))
    assert (len(whole["all_time"]), len(here)) == (9, 3)
    assert remembered["all_time"] == [each for each in whole["all_time"] if each["player"] in here]
    assert remembered["best_clues"] == whole["best_clues"]
    assert {each["giver"]["player"] for each in whole["best_clues"]} - here


def test_scores_reads_as_many_records_after_many_lessons_as_after_few(http, monkeypatch):
    decode, read = snapshots.decode_record, []
    monkeypatch.setattr(snapshots, "decode_record", lambda *given: read.append(1) or decode(*given))

    def cost(lessons):
        party = classroom(http, lessons)
        party.get("host", "/evenings", limit=0)
        read.clear()
        party.join("Latecomer", None)
        party.get("host", "/evenings", limit=2, totals="none")
        party.get("host", "/games", limit=1)
        party.get("host", "/evenings", limit=0, totals="remembered")
        return len(read)

    assert cost(2) == cost(6) == 2


def test_a_long_answer_is_gzipped_for_whoever_asks(party):
    for accepted, encoding in (("gzip, deflate", "gzip"), ("identity", None)):
        answer = party.http.get(party.path, headers={"accept-encoding": accepted})
        assert (answer.headers.get("content-encoding"), answer.json()["code"]) == (encoding, party.code)

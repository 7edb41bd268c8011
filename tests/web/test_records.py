"""Games and evenings, from the store."""

import sqlite3
from contextlib import closing

from spyroom.store.snapshots import FORMAT
from tests.support.party import refusal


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

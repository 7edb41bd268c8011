"""A SQLite file that is locked, full or damaged."""

import logging
import sqlite3
from contextlib import closing

import pytest

from spyroom.service import rooms
from tests.support.party import Party, ask, client, other, receive, refusal, until_closed
from tests.support.servers import ProcessServer
from tests.support.waiting import until

UNAVAILABLE = (503, "store_unavailable")
DAMAGE = {
    "cut short": lambda body: body[:200],
    "newer": lambda body: body.replace(b'"format":', b'"format":9'),
    "wrong shape": lambda body: body.replace(b'"step":', b'"step":"x","was":'),
    "senseless": lambda body: body.replace(b'"covered":[null,', b'"covered":['),
    "misfiled": lambda body: body.replace(b'"code":"', b'"code":"A'),
}


def opened(server):
    return closing(sqlite3.connect(server.store, isolation_level=None, timeout=30))


def test_a_locked_file_refuses_moves_and_puts_off_deadlines(server, http, clock, caplog):
    party = Party(http, timer={"seconds": 60})
    team = party.start().turn
    with party.socket() as screen:
        before = receive(screen)["view"]
        with opened(server) as db:
            db.execute("BEGIN IMMEDIATE")
            assert refusal(http.get("/healthz")) == UNAVAILABLE
            assert refusal(party.send(team, "clue", number=1)) == UNAVAILABLE
            clock.advance(60)
            assert party.view() == before
        after = receive(screen)["view"]
    assert (after["revision"], after["game"]["turn"]) == (before["revision"] + 1, other(team))
    assert http.get("/healthz").is_success
    assert caplog.messages.count("The store is unavailable: database is locked") == 1


def test_a_pin_cannot_be_tried_while_the_try_cannot_be_counted(server, party):
    party.sit("red")
    with opened(server) as db:
        db.execute("BEGIN IMMEDIATE")
        wrong, right = (party.post(None, "/seats/red", {"pin": pin}) for pin in ("0000", "1357"))
    assert (refusal(wrong), wrong.json()) == (UNAVAILABLE, right.json())


def test_a_full_disk_refuses_moves_pushes_nothing_and_recovers(tmp_path):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("only Linux can limit a running process")
    with ProcessServer(tmp_path / "rooms", log=tmp_path / "log") as server, client(server.url) as http:
        party = Party(http)
        team = party.start().turn
        with party.socket() as screen, party.socket(team) as phone:
            before = receive(screen)["view"]
            usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
            # Less than one page of the store, and more than the log needs.
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4000, usual[1]))
            clue = {"type": "clue", "number": 1, "step": 1}
            assert ask(phone, clue)["error"]["code"] == "store_unavailable"
            assert refusal(http.post("/api/rooms")) == refusal(http.get("/healthz")) == UNAVAILABLE
            assert party.view() == before
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
            assert http.get("/healthz").is_success
            assert ask(phone, clue | {"number": 2})["type"] == "done"
            after = receive(screen)["view"]
        assert (after["revision"], after["game"]["clue"]["number"]) == (before["revision"] + 1, 2)
    log = server.log.read_text()
    assert "The store is unavailable" in log
    assert "The store works again" in log
    assert "Traceback" not in log


@pytest.mark.parametrize("kind", DAMAGE)
def test_an_unreadable_room_harms_no_other_and_is_left_as_it_is(server, http, caplog, kind):
    broken, sound = Party(http).start(), Party(http).start()
    server.stop()
    where = f"WHERE code = '{broken.code}' AND name = 'room'"
    with opened(server) as db:
        (body,) = db.execute(f"SELECT body FROM parts {where}").fetchone()
        db.execute(f"UPDATE parts SET body = ? {where}", [damaged := DAMAGE[kind](body)])
        server.start()
        for response in (
            broken.get(),
            broken.send("host", "mute", muted=True, step=1),
            broken.post(None, "/players", {"name": "Ada", "team": "red"}),
        ):
            assert refusal(response) == (409, "room_unreadable")
            assert ("newer" in response.text) == (kind == "newer")
        with broken.socket() as socket:
            assert until_closed(socket) == ([], 4409)
        assert sound.do(sound.turn, "clue", number=1)["phase"] == "guess"
        assert http.get("/healthz").is_success
        assert db.execute(f"SELECT body FROM parts {where}").fetchone() == (damaged,)
        assert f"{broken.code} cannot be opened" in caplog.text
        assert "assassin" not in caplog.text
        db.execute(f"UPDATE parts SET body = ? {where}", [body])
    assert broken.view("red")["key"]


def test_a_room_whose_deadline_fails_holds_up_no_other_deadline(http, clock, monkeypatch, caplog):
    broken, sound = (Party(http, timer={"seconds": 60}).start() for _ in range(2))
    pass_time = rooms.pass_time

    def fail_in_one_room(room, *when):
        if room.code == broken.code:
            raise IndexError(room.secret.play.key)
        return pass_time(room, *when)

    with sound.socket() as screen:
        step = receive(screen)["view"]["step"]
        monkeypatch.setattr(rooms, "pass_time", fail_in_one_room)
        clock.advance(60)
        assert receive(screen)["view"]["step"] == step + 1
    until(lambda: any(record.levelno == logging.ERROR for record in caplog.records))
    assert "assassin" not in caplog.text

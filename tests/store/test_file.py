"""A SQLite file that is deleted, replaced or checkpointed while the server runs."""

import asyncio
import os
import shutil
import sqlite3
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest

from spyroom.store import Saved, open_store, sqlite_file
from tests.support.party import Party, client, refusal
from tests.support.servers import ProcessServer
from tests.support.waiting import until

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows lets nobody take an open file")

DELETIONS = {
    "file": lambda store: store.unlink(),
    "log": lambda store: Path(f"{store}-wal").unlink(),
    "folder": lambda store: shutil.rmtree(store.parent),
}


def sql(store, query):
    with closing(sqlite3.connect(store, isolation_level=None, timeout=30)) as db:
        return db.execute(query).fetchall()


def test_deleted_files_are_written_again_and_a_kill_then_loses_nothing(tmp_path):
    store = tmp_path / "data" / "rooms"
    with ProcessServer(store, log=tmp_path / "log") as server, client(server.url) as http:
        party = Party(http).start()
        for name, delete in DELETIONS.items():
            delete(store)
            party.join(name, "red")
            assert [file.stat().st_mode & 0o077 for file in (store, Path(f"{store}-wal"))] == [0, 0]
            assert sql(store, "SELECT revision FROM rooms") == [(party.view()["revision"],)]
        before = party.view("red")
        server.kill()
        server.start()
        assert party.view("red") == before
    assert server.log.read_text().count("the rooms have been written again") == len(DELETIONS)


def test_an_idle_server_writes_its_file_again_too(server, party):
    Path(server.store).unlink()
    until(Path(server.store).exists)
    assert sql(server.store, "SELECT code FROM rooms") == [(party.code,)]


@pytest.mark.parametrize("replace", [os.replace, shutil.copyfile], ids=["moved over", "copied over"])
def test_a_replaced_file_is_refused_and_left_whole_for_a_restart(server, http, tmp_path, caplog, replace):
    party = Party(http).start()
    before = party.view()
    sql(server.store, f"VACUUM INTO '{tmp_path / 'backup'}'")
    party.join("Ada", "red")
    backup = (tmp_path / "backup").read_bytes()
    replace(tmp_path / "backup", server.store)
    for response in (party.send("host", "mute", muted=True, step=1), http.get("/healthz")):
        assert refusal(response) == (503, "store_unavailable")
    assert "was replaced; restart Spyroom" in caplog.text
    server.stop()
    assert Path(server.store).read_bytes() == backup
    server.start()
    assert party.view() == before


def test_another_programs_checkpoint_or_touch_is_no_replacement(server, party):
    for muted in (True, False):
        until(lambda: not sql(server.store, "PRAGMA wal_checkpoint(TRUNCATE)")[0][0])
        os.utime(server.store, (0, 0))
        assert party.do("host", "mute", muted=muted)["muted"] is muted


def test_a_save_waits_for_a_checkpoint_and_the_event_loop_does_not(tmp_path, monkeypatch):
    begun, may_end, empty_log = threading.Event(), threading.Event(), sqlite_file._empty_log

    def checkpoint_slowly(db, shrink):
        begun.set()
        may_end.wait(30)
        return empty_log(db, shrink=shrink)

    async def scene():
        store = await open_store(str(tmp_path / "rooms"))
        monkeypatch.setattr(sqlite_file, "_empty_log", checkpoint_slowly)
        await store.save("KQZP", Saved(1, {"room": b"one"}), 100)
        chores = asyncio.create_task(store.run(None))
        assert await asyncio.to_thread(begun.wait, 30)
        save = asyncio.create_task(store.save("KQZP", Saved(2, {"room": b"two"}), 100))
        await asyncio.sleep(0)
        assert (save.done(), sql(tmp_path / "rooms", "SELECT revision FROM rooms")) == (False, [(1,)])
        may_end.set()
        assert await save
        chores.cancel()
        await store.close()

    monkeypatch.setattr("spyroom.store.sqlite.FLUSH_SECONDS", 0)
    asyncio.run(scene())


def test_the_log_stays_short_while_many_rooms_never_rest(tmp_path, monkeypatch):
    asking = []

    async def play(store, code):
        for revision in range(1, 6):
            assert await store.save(code, Saved(revision, {"room": os.urandom(20_000)}), 100)
            assert (tmp_path / "rooms-wal").stat().st_size < 300_000
            await asyncio.sleep(0)

    async def ask_whenever_possible(store):
        while True:
            await asyncio.sleep(0)
            asking.append(asyncio.create_task(store.count()))

    async def burst():
        store = await open_store(str(tmp_path / "rooms"))
        newcomers = asyncio.create_task(ask_whenever_possible(store))
        await asyncio.gather(*(play(store, code) for code in "ABCD"))
        newcomers.cancel()
        assert (await asyncio.gather(*asking))[-1] == 4
        await store.close()

    monkeypatch.setattr(sqlite_file, "LONGEST_LOG", 250_000)
    asyncio.run(burst())

"""A SQLite file that is deleted, replaced or checkpointed while the server runs."""

import os
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.party import Party, client, refusal
from tests.support.servers import ThreadServer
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


@pytest.mark.parametrize("what", DELETIONS)
def test_a_deleted_file_is_refused_logged_and_not_written_again(tmp_path, caplog, what):
    store = tmp_path / "data" / "rooms"
    with ThreadServer(store) as server, client(server.url) as http:
        party = Party(http).start()
        before = party.view("red")
        DELETIONS[what](store)
        for response in (party.send("host", "mute", muted=True, step=1), http.get("/healthz")):
            assert refusal(response) == (503, "store_unavailable")
        assert caplog.text.count("was deleted or replaced; restart Spyroom") == 1
        server.stop()
        assert store.exists() == (what == "log")
        server.start()
        assert party.view("red") == before if what == "log" else party.get().status_code == 404


def test_a_replaced_file_is_refused_and_left_whole_for_a_restart(server, http, tmp_path, caplog):
    party = Party(http).start()
    before = party.view()
    sql(server.store, f"VACUUM INTO '{tmp_path / 'backup'}'")
    party.join("Ada", "red")
    backup = (tmp_path / "backup").read_bytes()
    (tmp_path / "backup").replace(server.store)
    for response in (party.send("host", "mute", muted=True, step=1), http.get("/healthz")):
        assert refusal(response) == (503, "store_unavailable")
    assert "was deleted or replaced; restart Spyroom" in caplog.text
    server.stop()
    assert Path(server.store).read_bytes() == backup
    server.start()
    assert party.view() == before


def test_another_programs_checkpoint_or_touch_is_no_replacement(server, party):
    for muted in (True, False):
        until(lambda: not sql(server.store, "PRAGMA wal_checkpoint(TRUNCATE)")[0][0])
        os.utime(server.store, (0, 0))
        assert party.do("host", "mute", muted=muted)["muted"] is muted

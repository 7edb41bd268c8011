import sqlite3
from contextlib import closing, suppress

from tests.support.waiting import until


def test_a_save_soon_reaches_the_main_file_by_itself(server, party):
    """That takes a checkpoint, which is when SQLite makes a save safe from a power cut."""

    def codes_without_the_log():
        main_file = closing(sqlite3.connect(f"file:{server.store}?immutable=1", uri=True))
        with main_file as db, suppress(sqlite3.DatabaseError):
            return db.execute("SELECT code FROM rooms").fetchall()
        return []

    assert until(codes_without_the_log) == [(party.code,)]

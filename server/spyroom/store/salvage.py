"""Copying what can still be read of a garbled SQLite store."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from spyroom.store import snapshots
from spyroom.store.interface import Saved


def copy_readable(garbled: sqlite3.Connection, copy: sqlite3.Connection) -> list[str]:
    """Gives the codes of the rooms that have lost something, as far as those can be told."""
    garbled.execute("BEGIN")
    for (creation,) in garbled.execute("SELECT sql FROM sqlite_master WHERE sql IS NOT NULL").fetchall():
        copy.execute(creation)
    copy.execute(f"PRAGMA user_version = {garbled.execute('PRAGMA user_version').fetchone()[0]:d}")
    harmed: set[str] = set()
    with copy:
        for table, key in (("rooms", "code"), ("notes", "name")):
            _insert(copy, table, _from_both_ends(garbled, f"SELECT * FROM {table} ORDER BY {key}"))
        for table in ("parts", "records", "photos"):
            _insert(copy, table, _rows(garbled, table, harmed))
        # A room's parts say all that the list of rooms did, but for its last use.
        copy.execute(
            "INSERT OR IGNORE INTO rooms (code, revision, used)"
            " SELECT code, max(revision), ? FROM parts GROUP BY code",
            (time.time(),),
        )
        for (code,) in copy.execute("SELECT code FROM rooms").fetchall():
            if not _opens(copy, code):
                harmed.add(code)
                copy.execute("DELETE FROM rooms WHERE code = ?", (code,))
        for table in ("parts", "records", "photos"):
            copy.execute(f"DELETE FROM {table} WHERE code NOT IN (SELECT code FROM rooms)")
    return sorted(harmed)


def _rows(db: sqlite3.Connection, table: str, harmed: set[str]) -> Iterator[Any]:
    """One by one, so that a bad page costs only its own. The table or its index says which there are."""
    codes = dict(_from_both_ends(db, f"SELECT rowid, code FROM {table} ORDER BY code"))
    codes |= dict(_from_both_ends(db, f"SELECT rowid, code FROM {table} NOT INDEXED ORDER BY rowid"))
    for row, code in codes.items():
        try:
            yield from db.execute(f"SELECT * FROM {table} WHERE rowid = ?", (row,)).fetchall()
        except sqlite3.DatabaseError:
            harmed.add(code)


def _from_both_ends(db: sqlite3.Connection, ordered: str) -> Iterator[Any]:
    for direction in ("ASC", "DESC"):
        with suppress(sqlite3.DatabaseError):
            yield from db.execute(f"{ordered} {direction}")


def _insert(db: sqlite3.Connection, table: str, rows: Iterator[Any]) -> None:
    for row in rows:
        db.execute(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})", row)


def _opens(db: sqlite3.Connection, code: str) -> bool:
    parts = dict(db.execute("SELECT name, CAST(body AS BLOB) FROM parts WHERE code = ?", (code,)))
    try:
        with suppress(snapshots.TooNew):
            snapshots.decode(Saved(0, parts))
    except snapshots.Damaged:
        return False
    return True

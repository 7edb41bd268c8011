"""Copying what can still be read of a garbled SQLite store."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from spyroom.room.record.state import PastGame
from spyroom.room.state.room import Room
from spyroom.store import snapshots
from spyroom.store.interface import Saved, StoreError

_LEAF_OF_A_TABLE = b"\x0d"


def copy_readable(garbled: sqlite3.Connection, copy: Path) -> list[str]:
    """Gives the codes of the rooms that have lost something."""
    with closing(sqlite3.connect(copy)) as db:
        _lay_out_like(garbled, db)
        with db:
            for table, key in (("rooms", "code"), ("notes", "name")):
                for row in _from_both_ends(garbled, f"SELECT * FROM {table} ORDER BY {key}"):
                    _insert(db, table, row)
            for row in _rows_of_leaves(garbled, copy.with_name("pages")):
                match row:
                    case (str(), str(), int(), bytes()):
                        _insert(db, "parts", row)
                    case (str(), str(name), bytes(), None):
                        # Only a record's name has a space.
                        _insert(db, "records" if " " in name else "photos", row[:3])
            return _without_broken_rooms(db)


def _lay_out_like(garbled: sqlite3.Connection, db: sqlite3.Connection) -> None:
    # This also lets SQLite read a file that was cut short.
    garbled.execute("PRAGMA writable_schema = ON")
    try:
        for (creation,) in garbled.execute("SELECT sql FROM sqlite_master WHERE sql IS NOT NULL").fetchall():
            db.execute(creation)
        db.execute("SELECT * FROM rooms, parts")
    except sqlite3.DatabaseError:
        raise StoreError("the store's first page is damaged, so nothing can be read of it") from None
    db.execute(f"PRAGMA user_version = {garbled.execute('PRAGMA user_version').fetchone()[0]:d}")


def _rows_of_leaves(garbled: sqlite3.Connection, scratch: Path) -> Iterator[Any]:
    """The page that leads to a table's rows may be the bad one. So in a scratch copy each page that holds
    rows is declared a table of its own."""
    with closing(sqlite3.connect(scratch)) as db:
        garbled.backup(db)
    (size,) = garbled.execute("PRAGMA page_size").fetchone()
    with scratch.open("rb") as file:
        pages = enumerate(iter(lambda: file.read(size), b""), 1)
        leaves = [page for page, content in pages if content.startswith(_LEAF_OF_A_TABLE)]
    with closing(sqlite3.connect(scratch)) as db, db:
        db.execute("PRAGMA writable_schema = ON")
        db.execute("DELETE FROM sqlite_master")
        db.executemany(
            "INSERT INTO sqlite_master VALUES ('table', ?1, ?1, ?2, ?3)",
            [(f"page{page}", page, f"CREATE TABLE page{page} (a, b, c, d)") for page in leaves],
        )
    with closing(sqlite3.connect(scratch)) as db:
        for page in leaves:
            # One by one, since a long row goes on in other pages.
            for (row,) in set(_from_both_ends(db, f"SELECT rowid FROM page{page} ORDER BY rowid")):
                with suppress(sqlite3.DatabaseError):
                    yield from db.execute(f"SELECT * FROM page{page} WHERE rowid = ?", (row,)).fetchall()


def _from_both_ends(db: sqlite3.Connection, ordered: str) -> Iterator[Any]:
    for direction in ("ASC", "DESC"):
        with suppress(sqlite3.DatabaseError):
            yield from db.execute(f"{ordered} {direction}")


def _insert(db: sqlite3.Connection, table: str, row: tuple[Any, ...]) -> None:
    db.execute(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})", row)


def _without_broken_rooms(db: sqlite3.Connection) -> list[str]:
    # A room's parts say all that the list of rooms did, but for its last use.
    db.execute(
        "INSERT OR IGNORE INTO rooms (code, revision, used)"
        " SELECT code, max(revision), ? FROM parts GROUP BY code",
        (time.time(),),
    )
    harmed = []
    for (code,) in db.execute("SELECT code FROM rooms ORDER BY code").fetchall():
        parts = dict(db.execute("SELECT name, body FROM parts WHERE code = ?", (code,)))
        try:
            if _lacks_something(db, snapshots.decode(Saved(0, parts))):
                harmed.append(code)
        except snapshots.TooNew:
            continue
        except snapshots.Damaged:
            harmed.append(code)
            db.execute("DELETE FROM rooms WHERE code = ?", (code,))
    for table in ("parts", "records", "photos"):
        db.execute(f"DELETE FROM {table} WHERE code NOT IN (SELECT code FROM rooms)")
    return harmed


def _lacks_something(db: sqlite3.Connection, room: Room) -> bool:
    query = "SELECT name FROM records WHERE code = ?1 UNION SELECT id FROM photos WHERE code = ?1"
    found = {name for (name,) in db.execute(query, (room.code,))} | snapshots.encode_records(room).keys()
    games = filter(room.public.has_game, range(1, room.public.games_played + 1))
    wanted = {snapshots.record_name(PastGame, game) for game in games} | {
        each.id for each in room.secret.photos
    }
    return not wanted <= found

"""The tables of a SQLite store, as steps from each released layout to the next."""

import sqlite3
from contextlib import suppress

from spyroom.store.interface import StoreError

_STEPS = (
    """
    CREATE TABLE IF NOT EXISTS rooms (
        code TEXT PRIMARY KEY, revision INTEGER NOT NULL, expires REAL NOT NULL
    ) WITHOUT ROWID;
    CREATE TABLE IF NOT EXISTS parts (
        code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        name TEXT NOT NULL, revision INTEGER NOT NULL, body BLOB NOT NULL,
        PRIMARY KEY (code, name)
    );
    """,
    # Files of the first layout may or may not have these tables. A named room expired a year after its use.
    """
    CREATE TABLE IF NOT EXISTS photos (
        id TEXT PRIMARY KEY, code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, body BLOB NOT NULL
    );
    CREATE INDEX IF NOT EXISTS photos_by_room ON photos (code);
    CREATE TABLE records (
        code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, name TEXT NOT NULL, body BLOB NOT NULL,
        PRIMARY KEY (code, name)
    );
    CREATE TABLE IF NOT EXISTS probe (id INTEGER PRIMARY KEY, body BLOB);
    CREATE TABLE notes (name TEXT PRIMARY KEY, body TEXT NOT NULL) WITHOUT ROWID;
    CREATE TABLE IF NOT EXISTS kept (code TEXT, name TEXT);
    ALTER TABLE rooms RENAME COLUMN expires TO used;
    ALTER TABLE rooms ADD COLUMN empty INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE rooms ADD COLUMN name TEXT;
    UPDATE rooms SET name = (SELECT name FROM kept WHERE kept.code = rooms.code);
    UPDATE rooms SET used = used - 365 * 24 * 3600 WHERE name IS NOT NULL;
    DROP TABLE kept;
    DROP TABLE IF EXISTS clock;
    """,
)


def expect_known_layout(db: sqlite3.Connection) -> int:
    (layout,) = db.execute("PRAGMA user_version").fetchone()
    if layout > len(_STEPS):
        raise StoreError("a newer Spyroom wrote it")
    return int(layout)


def lay_out(db: sqlite3.Connection, settings: str) -> None:
    """A file of a newer layout is left untouched, even by the settings."""
    layout = expect_known_layout(db)
    db.executescript(settings)
    if steps := "".join(_STEPS[layout:]):
        db.executescript(f"BEGIN IMMEDIATE; {steps} PRAGMA user_version = {len(_STEPS)}; COMMIT;")
        # Free pages still hold what was deleted under an older layout. A disk too full for this plays on.
        with suppress(sqlite3.OperationalError):
            db.execute("VACUUM")
    db.execute("SELECT count(*) FROM rooms").fetchall()

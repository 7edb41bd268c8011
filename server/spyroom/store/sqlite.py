"""Rooms in one SQLite file, for one server.

Saves run on the event loop: with a write-ahead log and `synchronous=NORMAL` they are one write to the
operating system, cheaper than a trip to a thread. The slow part, flushing to the disk, runs in a thread.
"""

import asyncio
import sqlite3
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import TypeVar

import filelock

from spyroom.store.interface import Listener, Saved, StoreError

FLUSH_SECONDS = 1.0
LAYOUT = 1

_WAITS_FOR_A_LOCK = (0.01, 0.05, 0.2)
_SCHEMA = f"""
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
PRAGMA wal_autocheckpoint = 8000;
PRAGMA foreign_keys = ON;
CREATE TABLE IF NOT EXISTS rooms (
    code TEXT PRIMARY KEY, revision INTEGER NOT NULL, expires REAL NOT NULL
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS parts (
    code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    name TEXT NOT NULL, revision INTEGER NOT NULL, body BLOB NOT NULL,
    PRIMARY KEY (code, name)
);
CREATE TABLE IF NOT EXISTS probe (id INTEGER PRIMARY KEY, body BLOB);
PRAGMA user_version = {LAYOUT};
"""

T = TypeVar("T")


class SqliteStore:
    def __init__(self, path: Path) -> None:
        self._path = path = path.expanduser().resolve()
        self._unflushed = self._failing = False
        try:
            with ExitStack() as opened:
                path.parent.mkdir(parents=True, exist_ok=True)
                if path.is_dir():
                    raise StoreError("it is a folder, not a file")
                opened.enter_context(filelock.FileLock(f"{path}.lock", timeout=0, thread_local=False))
                if not path.exists():
                    path.touch(mode=0o600)
                self._db = opened.enter_context(closing(sqlite3.connect(path, timeout=0)))
                if self._db.execute("PRAGMA user_version").fetchone()[0] > LAYOUT:
                    raise StoreError("a newer Spyroom wrote it")
                self._db.executescript(_SCHEMA)
                self._opened = opened.pop_all()
        except filelock.Timeout:
            raise StoreError("another Spyroom is using it; several servers need Redis") from None
        except OSError as error:
            raise StoreError(error.strerror) from None
        except sqlite3.Error as error:
            raise StoreError(str(error)) from None

    async def load(self, code: str, known: int = 0) -> Saved | None:
        def read() -> Saved | None:
            row = self._db.execute("SELECT revision FROM rooms WHERE code = ?", (code,)).fetchone()
            if row is None:
                return None
            parts = self._db.execute(
                "SELECT name, CAST(body AS BLOB) FROM parts WHERE code = ? AND revision > ?",
                (code, known if known <= row[0] else 0),
            )
            return Saved(row[0], dict(parts))

        return await self._transact(read)

    async def save(self, code: str, saved: Saved, expires: float) -> bool:
        def write() -> bool:
            claim = (
                "INSERT OR IGNORE INTO rooms VALUES (:code, :revision, :expires)"
                if saved.revision == 1
                else "UPDATE rooms SET revision = :revision, expires = :expires"
                " WHERE code = :code AND revision = :revision - 1"
            )
            if not self._db.execute(
                claim, {"code": code, "revision": saved.revision, "expires": expires}
            ).rowcount:
                return False
            self._db.executemany(
                "INSERT INTO parts VALUES (?, ?, ?, ?)"
                " ON CONFLICT (code, name) DO UPDATE SET revision = excluded.revision, body = excluded.body",
                [(code, name, saved.revision, body) for name, body in saved.parts.items()],
            )
            self._unflushed = True
            return True

        return await self._transact(write)

    async def keep(self, code: str, expires: float) -> None:
        query = "UPDATE rooms SET expires = max(expires, ?) WHERE code = ?"
        await self._transact(lambda: self._db.execute(query, (expires, code)))

    async def sweep(self, now: float) -> list[str]:
        def delete() -> list[str]:
            codes = self._db.execute("SELECT code FROM rooms WHERE expires <= ?", (now,)).fetchall()
            self._db.executemany("DELETE FROM rooms WHERE code = ?", codes)
            return [code for (code,) in codes]

        return await self._transact(delete)

    async def count(self) -> int:
        return await self._transact(lambda: int(self._db.execute("SELECT count(*) FROM rooms").fetchone()[0]))

    async def check(self) -> None:
        # A nearly full disk takes a page and refuses a room, so after a failure the probe is as large as one.
        size = 32_768 if self._failing else 8
        await self._transact(
            lambda: self._db.execute("REPLACE INTO probe VALUES (1, randomblob(?))", (size,))
        )
        self._failing = False

    async def run(self, listener: Listener) -> None:
        while True:
            await asyncio.sleep(FLUSH_SECONDS)
            if self._unflushed:
                self._unflushed = False
                await asyncio.to_thread(self._flush)

    async def close(self) -> None:
        self._opened.close()

    def _flush(self) -> None:
        # A flush that fails loses nothing: the log keeps the saves, and the next save reports the trouble.
        with suppress(sqlite3.Error), closing(sqlite3.connect(self._path, timeout=0)) as db:
            db.execute("PRAGMA wal_checkpoint(PASSIVE)")

    async def _transact(self, work: Callable[[], T]) -> T:
        waits = iter(_WAITS_FOR_A_LOCK)
        while True:
            try:
                with self._db:
                    return work()
            except sqlite3.Error as error:
                wait = next(waits, None)
                if wait is None or "locked" not in str(error):
                    self._failing = True
                    raise StoreError(str(error)) from None
            await asyncio.sleep(wait)

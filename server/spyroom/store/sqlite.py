"""Rooms in one SQLite file, for one server.

Saves run on the event loop: with a write-ahead log and `synchronous=NORMAL` they are one write to the
operating system, cheaper than a trip to a thread. Whatever waits for the disk runs in a thread.
"""

import asyncio
import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from spyroom.store.interface import SWEPT_AT_ONCE, Listener, Moment, Saved, StoreError
from spyroom.store.sqlite_file import SqliteFile

FLUSH_SECONDS = 1.0
ROWS_BEFORE_CHECKPOINT = 1000

_WAITS_FOR_A_LOCK = (0.01, 0.05, 0.2)

T = TypeVar("T")


class SqliteStore:
    def __init__(self, path: Path) -> None:
        with _as_store_error():
            self._file = SqliteFile(path.expanduser().resolve())
        # Its own, so that saves never wait behind other work for a thread.
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._tending: asyncio.Future[None] | None = None
        self._unflushed = self._failing = False
        self._rows_in_log = 0

    @property
    def _db(self) -> sqlite3.Connection:
        return self._file.db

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
            db = self._db
            claim = (
                "INSERT OR IGNORE INTO rooms VALUES (?, ?, ?)"
                if saved.revision == 1
                else "UPDATE rooms SET (revision, expires) = (?2, ?3) WHERE code = ?1 AND revision = ?2 - 1"
            )
            if not db.execute(claim, (code, saved.revision, expires)).rowcount:
                return False
            db.executemany(
                "INSERT INTO parts VALUES (?, ?, ?, ?)"
                " ON CONFLICT (code, name) DO UPDATE SET revision = excluded.revision, body = excluded.body",
                [(code, name, saved.revision, body) for name, body in saved.parts.items()],
            )
            return True

        return await self._transact(write)

    async def keep(self, code: str, expires: float) -> None:
        query = "UPDATE rooms SET expires = max(expires, ?) WHERE code = ?"
        await self._transact(lambda: self._db.execute(query, (expires, code)))

    async def sweep(self, now: float) -> list[str]:
        def delete() -> list[str]:
            query = "SELECT code FROM rooms WHERE expires <= ? LIMIT ?"
            codes = self._db.execute(query, (now, SWEPT_AT_ONCE)).fetchall()
            self._db.executemany("DELETE FROM rooms WHERE code = ?", codes)
            return [code for (code,) in codes]

        return await self._transact(delete)

    async def delete(self, code: str) -> None:
        await self._transact(lambda: self._db.execute("DELETE FROM rooms WHERE code = ?", (code,)))

    async def set_aside(self, code: str, name: str | None, most: int) -> bool:
        def write() -> bool:
            listed = self._db.execute("DELETE FROM kept WHERE code = ?", (code,)).rowcount
            if name is None:
                return True
            query = (
                "INSERT INTO kept SELECT code, ? FROM rooms"
                " WHERE code = ? AND (? OR (SELECT count(*) FROM kept) < ?)"
            )
            return bool(self._db.execute(query, (name, code, listed, most)).rowcount)

        return await self._transact(write)

    async def kept(self, count: int) -> list[tuple[str, str]]:
        query = "SELECT code, name FROM kept JOIN rooms USING (code) ORDER BY expires DESC LIMIT ?"
        return await self._transact(lambda: self._db.execute(query, (count,)).fetchall())

    async def count(self) -> int:
        return await self._transact(lambda: int(self._db.execute("SELECT count(*) FROM rooms").fetchone()[0]))

    async def add_photo(self, code: str, photo: str, body: bytes, most: int) -> bool:
        query = (
            "INSERT INTO photos SELECT ?, code, ? FROM rooms"
            " WHERE code = ? AND (SELECT count(*) FROM photos) < ?"
        )
        return await self._transact(lambda: bool(self._db.execute(query, (photo, body, code, most)).rowcount))

    async def load_photo(self, photo: str) -> bytes | None:
        query = "SELECT body FROM photos WHERE id = ?"
        row = await self._transact(lambda: self._db.execute(query, (photo,)).fetchone())
        return bytes(row[0]) if row else None

    async def remove_photo(self, code: str, photo: str) -> None:
        query = "DELETE FROM photos WHERE id = ? AND code = ?"
        await self._transact(lambda: self._db.execute(query, (photo, code)))

    async def read_clock(self) -> Moment | None:
        row = await self._transact(lambda: self._db.execute("SELECT now, date FROM clock").fetchone())
        return Moment(*row) if row else None

    async def write_clock(self, moment: Moment) -> None:
        await self._transact(lambda: self._db.execute("REPLACE INTO clock VALUES (1, ?, ?)", moment))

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
            with suppress(StoreError), _as_store_error():
                if self._unflushed:
                    self._unflushed = False
                    await asyncio.wrap_future(self._thread.submit(self._file.flush))
                    # Saves wait for a checkpoint, which is shortest just after a flush.
                    if self._rows_in_log > ROWS_BEFORE_CHECKPOINT:
                        await self._tend(shrink=False)
                elif self._rows_in_log or not self._file.is_shrunk or self._file.needs_tending():
                    await self._tend(shrink=True)

    async def close(self) -> None:
        with suppress(StoreError), _as_store_error():
            await self._tend(shrink=True)
        self._thread.shutdown()
        self._file.close()

    @property
    def _is_lent(self) -> bool:
        """Whether the thread has the connection."""
        return self._tending is not None and not self._tending.done()

    async def _tend(self, *, shrink: bool) -> None:
        if self._tending is None or self._tending.done():
            self._rows_in_log = 0
            self._tending = asyncio.wrap_future(self._thread.submit(self._file.tend, shrink=shrink))
        while self._is_lent:
            await asyncio.shield(self._tending)

    async def _transact(self, work: Callable[[], T]) -> T:
        waits, cramped = iter(_WAITS_FOR_A_LOCK), False
        while True:
            try:
                if cramped or self._is_lent or self._file.needs_tending():
                    await self._tend(shrink=cramped)
                db = self._file.db
                before = db.total_changes
                with db:
                    # Left to itself, the module compiles these two anew each time.
                    db.execute("BEGIN")
                    result = work()
                    db.execute("COMMIT")
                if rows := db.total_changes - before:
                    self._unflushed = True
                    self._rows_in_log += rows
                return result
            except (sqlite3.Error, OSError) as error:
                if "locked" in str(error) and (wait := next(waits, None)):
                    await asyncio.sleep(wait)
                elif "full" in str(error) and not cramped:
                    cramped = True
                else:
                    self._failing = True
                    raise _store_error(error) from None


@contextmanager
def _as_store_error() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise _store_error(error) from None


def _store_error(error: Exception) -> StoreError:
    return StoreError(error.strerror if isinstance(error, OSError) else str(error))

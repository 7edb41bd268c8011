"""Rooms in one SQLite file, for one server.

There is one connection, on a thread of its own: a flush may take long, and SQLite before 3.51.3 can corrupt a
file that one connection checkpoints while another commits.
"""

import asyncio
import json
import sqlite3
from collections.abc import Callable, Collection, Coroutine, Mapping
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from spyroom.store.interface import (
    SWEPT_AT_ONCE,
    Change,
    Garbled,
    Limits,
    Listed,
    Listener,
    Saved,
    StoreError,
)
from spyroom.store.sqlite_files import OwnFiles, as_store_error, is_whole, lock, reading
from spyroom.store.tables import lay_out
from spyroom.store.thread import WorkThread

LOCKED_SECONDS = 0.25
BYTES_FOR_A_QUIET_SECOND = 2_000_000
"""Every room waits while the file is written anew, so a larger one takes a longer silence first."""

_SCRAPS = "scraps"
"""The name of a note: something was erased, and the file has not been written anew since."""

_SETTINGS = """
-- A move then fits in one page. The log is emptied at 4 MB, as it is with the usual size.
PRAGMA page_size = 8192;
PRAGMA wal_autocheckpoint = 500;
PRAGMA cache_size = -16000;
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
-- A Mac's plain fsync leaves the data in the drive's cache.
PRAGMA fullfsync = ON;
PRAGMA checkpoint_fullfsync = ON;
PRAGMA secure_delete = ON;
PRAGMA foreign_keys = ON;
"""

T = TypeVar("T")
P = ParamSpec("P")
_Work = Callable[Concatenate["SqliteStore", P], T]


def _on_thread(work: _Work[P, T]) -> _Work[P, Coroutine[Any, Any, T]]:
    async def run(store: "SqliteStore", /, *given: P.args, **named: P.kwargs) -> T:
        def checked() -> T:
            store._expect_own_files()
            return work(store, *given, **named)

        try:
            with as_store_error():
                return await store._thread.run(checked)
        except StoreError as error:
            store._failing = True
            store._garbled |= isinstance(error, Garbled)
            raise

    return run


def _in_transaction(work: _Work[P, T]) -> _Work[P, Coroutine[Any, Any, T]]:
    def transact(store: "SqliteStore", /, *given: P.args, **named: P.kwargs) -> T:
        erasing_already = store._log_holds_deleted
        with store._db:
            store._db.execute("BEGIN IMMEDIATE")
            result = work(store, *given, **named)
        if store._log_holds_deleted and not erasing_already:
            store._empty_log()
        return result

    return _on_thread(transact)


class SqliteStore:
    def __init__(self, path: Path) -> None:
        path = path.expanduser().resolve()
        with as_store_error(), ExitStack() as opened:
            if path.is_dir():
                raise StoreError("it is a folder, not a file")
            path.parent.mkdir(parents=True, exist_ok=True)
            opened.enter_context(lock(path))
            if not path.exists():
                path.touch(mode=0o600)
            self._db = sqlite3.connect(
                path, timeout=LOCKED_SECONDS, isolation_level=None, check_same_thread=False
            )
            opened.enter_context(closing(self._db))
            lay_out(self._db, _SETTINGS)
            self._garbled = not is_whole(self._db)
            self._files = OwnFiles(path)
            self._empty_log()
            self._opened = opened.pop_all()
        self._thread = WorkThread()
        self._failing = False
        self._quiet_seconds = 0

    @_on_thread
    def load(self, code: str, known: int = 0) -> Saved | None:
        row = self._db.execute("SELECT revision FROM rooms WHERE code = ?", (code,)).fetchone()
        if row is None:
            return None
        query = "SELECT name, CAST(body AS BLOB) FROM parts WHERE code = ? AND revision > ?"
        return Saved(row[0], dict(self._db.execute(query, (code, known if known <= row[0] else 0))))

    @_on_thread
    def load_records(self, code: str, names: Collection[str]) -> list[bytes]:
        query = "SELECT body FROM records WHERE code = ? AND name IN (SELECT value FROM json_each(?))"
        return [body for (body,) in self._db.execute(query, (code, json.dumps([*names])))]

    @_on_thread
    def load_photo(self, photo: str) -> bytes | None:
        row = self._db.execute("SELECT body FROM photos WHERE id = ?", (photo,)).fetchone()
        return bytes(row[0]) if row else None

    @_in_transaction
    def save(self, change: Change, most: Limits) -> bool:
        db = self._db
        code = change.code
        revision = change.saved.revision
        row = db.execute("SELECT revision, name FROM rooms WHERE code = ?", (code,)).fetchone() or (0, None)
        if row[0] != change.after:
            return False
        if not change.after and self._number("SELECT count(*) FROM rooms") >= most.rooms:
            raise most.refusal("rooms")
        if change.name and not row[1] and self._number("SELECT count(name) FROM rooms") >= most.names:
            raise most.refusal("names")
        db.execute(
            "INSERT INTO rooms VALUES (?1, ?2, ?3, ?4, ?5)"
            " ON CONFLICT (code) DO UPDATE SET (revision, used, empty, name) = (?2, ?3, ?4, ?5)",
            (code, revision, change.used, change.empty, change.name),
        )
        self._quiet_seconds = 0
        if change.erases:
            self._note_erasure()
        if change.whole:
            db.execute("DELETE FROM parts WHERE code = ?", (code,))
        db.executemany(
            "INSERT INTO parts VALUES (?1, ?2, ?3, ?4)"
            " ON CONFLICT (code, name) DO UPDATE SET (revision, body) = (?3, ?4)",
            [(code, name, revision, body) for name, body in change.saved.parts.items()],
        )
        for name, body in change.records.items():
            db.execute("REPLACE INTO records VALUES (?, ?, ?)", (code, name, body))
        for name in change.dropped:
            db.execute("DELETE FROM records WHERE code = ? AND name = ?", (code, name))
        if change.photos is not None:
            query = "DELETE FROM photos WHERE code = ? AND id NOT IN (SELECT value FROM json_each(?))"
            if db.execute(query, (code, json.dumps([*change.photos]))).rowcount:
                self._note_erasure()
        for photo, body in change.uploads.items():
            if self._number("SELECT count(*) FROM photos") >= most.photos:
                raise most.refusal("photos")
            db.execute("INSERT INTO photos VALUES (?, ?, ?)", (photo, code, body))
        return True

    @_in_transaction
    def note_use(self, used: Mapping[str, float]) -> None:
        self._db.executemany("UPDATE rooms SET used = ?2 WHERE code = ?1", used.items())

    @_in_transaction
    def sweep(self, last_used: float, *, empty: bool) -> list[str]:
        query = "SELECT code FROM rooms WHERE name IS NULL AND empty = ? AND used <= ? LIMIT ?"
        codes = [code for (code,) in self._db.execute(query, (empty, last_used, SWEPT_AT_ONCE))]
        self._db.executemany("DELETE FROM rooms WHERE code = ?", [(code,) for code in codes])
        # An empty room has nothing worth a checkpoint, for which every other room would wait.
        if codes and not empty:
            self._note_erasure()
        return codes

    @_in_transaction
    def delete(self, code: str) -> None:
        self._db.execute("DELETE FROM rooms WHERE code = ?", (code,))
        self._note_erasure()

    @_on_thread
    def listed(self) -> list[Listed]:
        return _listed(self._db)

    @_in_transaction
    def note(self, name: str, text: str, *, overwrite: bool = False) -> str:
        self._db.execute(
            f"INSERT OR {'REPLACE' if overwrite else 'IGNORE'} INTO notes VALUES (?, ?)", (name, text)
        )
        return _recall(self._db, name) or text

    @_on_thread
    def recall(self, name: str) -> str | None:
        return _recall(self._db, name)

    @_in_transaction
    def check(self) -> None:
        if self._garbled:
            raise Garbled
        # A nearly full disk takes a page and refuses a room, so after a failure the probe is as large as one.
        self._db.execute("REPLACE INTO probe VALUES (1, randomblob(?))", (32_768 if self._failing else 8,))
        self._failing = False

    async def run(self, listener: Listener) -> None:
        while True:
            await asyncio.sleep(1)
            with suppress(StoreError):
                await self._look_after_files()

    async def close(self) -> None:
        with suppress(StoreError):
            await self._look_after_files(for_good=True)
        self._thread.stop()
        self._opened.close()

    @_on_thread
    def _look_after_files(self, *, for_good: bool = False) -> None:
        """Notices files that were taken away, and makes the file whole by itself, however the server ends."""
        self._quiet_seconds += 1
        size = self._number("PRAGMA page_count") * self._number("PRAGMA page_size")
        if (for_good or self._quiet_seconds * BYTES_FOR_A_QUIET_SECOND > size) and not self._garbled:
            self._erase_scraps()
        if self._log_holds_deleted or for_good:
            self._empty_log()
        else:
            self._number("PRAGMA wal_checkpoint(PASSIVE)")

    def _note_erasure(self) -> None:
        self._db.execute("REPLACE INTO notes VALUES (?, 'left')", (_SCRAPS,))
        self._log_holds_deleted = True

    def _erase_scraps(self) -> None:
        """`secure_delete` misses the copies that stay behind when SQLite moves a row to another page."""
        if _recall(self._db, _SCRAPS):
            self._quiet_seconds = 0
            self._log_holds_deleted = True
            # A disk that is too full for this plays on, and it is tried again.
            with suppress(sqlite3.OperationalError):
                self._db.execute("VACUUM")
                self._db.execute("DELETE FROM notes WHERE name = ?", (_SCRAPS,))

    def _empty_log(self) -> None:
        """A checkpoint that fails, as while a backup reads, loses nothing and is tried again."""
        self._log_holds_deleted = True
        with suppress(sqlite3.Error):
            self._log_holds_deleted = bool(self._number("PRAGMA wal_checkpoint(TRUNCATE)"))
        self._files.log_emptied()

    def _number(self, query: str) -> int:
        return int(self._db.execute(query).fetchone()[0])

    def _expect_own_files(self) -> None:
        if file := self._files.lost():
            # What is left in our log would corrupt a file that has taken the place of ours.
            self._empty_log()
            raise StoreError(f"{file} was deleted or replaced; restart Spyroom")


def look_beside_server(path: Path, *notes: str) -> tuple[list[Listed], list[str | None]]:
    """Reads a file that a running server has locked."""
    with as_store_error(), closing(reading(path)) as db:
        return _listed(db), [_recall(db, name) for name in notes]


def _listed(db: sqlite3.Connection) -> list[Listed]:
    return [Listed(*row) for row in db.execute("SELECT code, name, used FROM rooms ORDER BY used DESC")]


def _recall(db: sqlite3.Connection, name: str) -> str | None:
    return next((body for (body,) in db.execute("SELECT body FROM notes WHERE name = ?", (name,))), None)

"""The upkeep of a SQLite file and its write-ahead log: their size, and that they are still ours.

There is one connection, for one thread at a time. SQLite before 3.51.3 can corrupt a file that one
connection checkpoints while another commits.
"""

import logging
import os
import shutil
import sqlite3
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from secrets import randbits

import filelock

from spyroom.store.interface import StoreError

LAYOUT = 1
LONGEST_LOG = 32 * 2**20
RESERVE = 2**20
"""Of the disk, which the rooms leave to the log, since even deleting a room takes space there."""

_SETTINGS = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
PRAGMA wal_autocheckpoint = 0;
PRAGMA cache_size = -8000;
PRAGMA foreign_keys = ON;
-- Where this is on, as on Debian, deleting a room takes as much of the disk as the room.
PRAGMA secure_delete = FAST;
"""
_SCHEMA = """
CREATE TABLE IF NOT EXISTS rooms (
    code TEXT PRIMARY KEY, revision INTEGER NOT NULL, expires REAL NOT NULL
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS parts (
    code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    name TEXT NOT NULL, revision INTEGER NOT NULL, body BLOB NOT NULL,
    PRIMARY KEY (code, name)
);
CREATE TABLE IF NOT EXISTS photos (
    id TEXT PRIMARY KEY, code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, body BLOB NOT NULL
);
CREATE INDEX IF NOT EXISTS photos_by_room ON photos (code);
CREATE TABLE IF NOT EXISTS kept (
    code TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE, name TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS probe (id INTEGER PRIMARY KEY, body BLOB);
CREATE TABLE IF NOT EXISTS clock (id INTEGER PRIMARY KEY, now REAL NOT NULL, date REAL NOT NULL);
"""

log = logging.getLogger("spyroom")


class SqliteFile:
    db: sqlite3.Connection
    is_shrunk: bool
    """Whether the last checkpoint gave the log's space back."""
    _log_limit: int

    def __init__(self, path: Path) -> None:
        self._path, self._name, self._log_name = path, str(path), f"{path}-wal"
        self._replaced = False
        self._stamps: set[tuple[int, int]] = set()
        self._opened = ExitStack()
        self._lock = ExitStack()
        try:
            if path.is_dir():
                raise StoreError("it is a folder, not a file")
            self._take_lock()
            self._open()
        except BaseException:
            self.close()
            raise

    def needs_tending(self) -> bool:
        """Quick enough to ask before every use."""
        if self._replaced or _state(self._name) != self._state:
            return True
        inode, size, _ = _state(self._log_name)
        return inode != self._log_inode or size > self._log_limit

    def tend(self, *, shrink: bool) -> None:
        """Mends or refuses a file that was taken from us, and empties the log into it.

        Unless it shrinks, the log keeps its space, since overwriting is cheaper than appending.
        """
        inode = _state(self._name)[0]
        if not self._replaced and inode is not None and not self._is_ours():
            self._replaced = True
            # Our log would corrupt the other file: at our close if that has our inode, else at its opening.
            if inode == self._state[0] or _state(self._log_name)[0] == self._log_inode:
                self._log.truncate(0)
            self._opened.close()
        if self._replaced:
            raise StoreError(f"{self._path} was replaced; restart Spyroom to use the new file")
        if inode is None or _state(self._log_name)[0] != self._log_inode:
            self._write_again()
            log.warning("%s or its log was deleted, and the rooms have been written again", self._path)
        self._checkpoint(shrink=shrink)

    def flush(self) -> None:
        """Makes the log's saves safe from a power cut. This alone may run during a save."""
        with suppress(OSError, ValueError):
            os.fsync(self._log)

    def close(self) -> None:
        self._opened.close()
        self._lock.close()

    def _take_lock(self) -> None:
        self._lock.close()
        self._path.parent.mkdir(parents=True, exist_ok=True)
        try:
            self._lock.enter_context(filelock.FileLock(f"{self._path}.lock", timeout=0, thread_local=False))
        except filelock.Timeout:
            raise StoreError("another Spyroom is using it; several servers need Redis") from None

    def _open(self) -> None:
        with ExitStack() as opened:
            if not self._path.exists():
                self._path.touch(mode=0o600)
            db = opened.enter_context(closing(sqlite3.connect(self._path, 0, check_same_thread=False)))
            if (layout := _pragma(db, "user_version")) > LAYOUT:
                raise StoreError("a newer Spyroom wrote it")
            db.executescript(_SETTINGS)
            # A log that was left behind may be what fills the disk.
            _empty_log(db, shrink=True)
            db.executescript(_SCHEMA)
            if layout < LAYOUT:
                db.execute(f"PRAGMA user_version = {LAYOUT}")
            self._log = opened.enter_context(Path(self._log_name).open("r+b", buffering=0))
            self._opened.close()
            self.db, self._opened = db, opened.pop_all()
        self._log_inode = os.fstat(self._log.fileno()).st_ino
        self._checkpoint(shrink=True)

    def _write_again(self) -> None:
        """The connection can still read what has lost its name."""
        self._take_lock()
        copy = Path(f"{self._path}.new")
        copy.unlink(missing_ok=True)
        copy.touch(mode=0o600)
        try:
            self.db.execute("VACUUM INTO ?", (str(copy),))
            with copy.open("r+b") as written:
                os.fsync(written)
            for ending in ("-wal", "-shm"):
                Path(f"{self._path}{ending}").unlink(missing_ok=True)
            copy.replace(self._path)
        finally:
            copy.unlink(missing_ok=True)
        self._open()

    def _checkpoint(self, *, shrink: bool) -> None:
        self._stamps.add(_stamp(self.db))
        emptied = _empty_log(self.db, shrink=shrink)
        self._state, self.is_shrunk = _state(self._name), emptied and shrink
        self._share_the_disk(emptied=emptied)
        if emptied:
            self._stamps = {_stamp(self.db)}
            # A log's first write also waits for the disk, which the next save is thus spared.
            with suppress(sqlite3.Error):
                self.db.execute(f"PRAGMA application_id = {randbits(31)}")
                self._stamps.add(_stamp(self.db))
        self._log_limit = max(self._log_limit, _state(self._log_name)[1])

    def _share_the_disk(self, *, emptied: bool) -> None:
        """A log can be emptied only into a file that has space to grow, so neither may take it all."""
        disk, in_log = shutil.disk_usage(self._path.parent), _state(self._log_name)[1]
        free = disk.free if disk.total else 2**40  # Some network folders report no size.
        kept, free = (0, free + in_log) if emptied else (in_log, free)
        self._log_limit = kept + min(LONGEST_LOG, free // 4)
        self.db.execute(f"PRAGMA journal_size_limit = {self._log_limit}")
        more_pages = max(0, free - RESERVE) // 2 // _pragma(self.db, "page_size")
        self.db.execute(f"PRAGMA max_page_count = {min(_pragma(self.db, 'page_count') + more_pages, 2**30)}")

    def _is_ours(self) -> bool:
        state = _state(self._name)
        if state == self._state or state[0] != self._state[0]:
            return state == self._state
        # Another program's checkpoint changes the file too, but only a copy over it brings another stamp.
        try:
            with closing(sqlite3.connect(f"{self._path.as_uri()}?immutable=1", uri=True)) as without_log:
                return _stamp(without_log) in self._stamps
        except sqlite3.OperationalError:
            raise
        except sqlite3.DatabaseError:
            return False


def _state(name: str) -> tuple[int | None, int, int]:
    try:
        found = os.stat(name)  # noqa: PTH116
    except FileNotFoundError:
        return None, 0, 0
    return found.st_ino, found.st_size, found.st_mtime_ns


def _stamp(db: sqlite3.Connection) -> tuple[int, int]:
    """The first is new after each checkpoint, and the second in a copy that SQLite makes."""
    return _pragma(db, "application_id"), _pragma(db, "schema_version")


def _empty_log(db: sqlite3.Connection, *, shrink: bool) -> bool:
    # A checkpoint that fails loses nothing: the log keeps the saves, and the next save reports the trouble.
    with suppress(sqlite3.Error):
        return not _pragma(db, "wal_checkpoint(TRUNCATE)" if shrink else "wal_checkpoint(RESTART)")
    return False


def _pragma(db: sqlite3.Connection, name: str) -> int:
    return int(db.execute(f"PRAGMA {name}").fetchone()[0])

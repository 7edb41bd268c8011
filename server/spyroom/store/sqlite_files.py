"""What can befall a SQLite store's files: they are locked, garbled, deleted or replaced."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import filelock

from spyroom.store.interface import Garbled, InUse, StoreError


class OwnFiles:
    """Tells when the file or its log is no longer the one that was opened."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._log = Path(f"{path}-wal")
        self._inodes = {file: _inode(file) for file in (self._path, self._log)}
        self._lost: Path | None = None

    def lost(self) -> Path | None:
        for file, known in self._inodes.items():
            try:
                self._inodes[file] = _inode(file)
            except FileNotFoundError:
                self._lost = self._lost or file
            if known and self._inodes[file] != known and (self._inodes[file] or file == self._path):
                self._lost = self._lost or file
        return self._lost

    def log_emptied(self) -> None:
        self._inodes[self._log] = None


def lock(path: Path) -> filelock.BaseFileLock:
    """Held by the one server that uses the file."""
    return filelock.FileLock(f"{path}.lock", timeout=0, thread_local=False)


def reading(path: Path) -> sqlite3.Connection:
    """Works beside a running server, and writes nothing."""
    return sqlite3.connect(f"{path.expanduser().resolve().as_uri()}?mode=ro", uri=True)


def is_whole(db: sqlite3.Connection) -> bool:
    try:
        with as_store_error():
            return db.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]
    except Garbled:
        return False


@contextmanager
def as_store_error() -> Iterator[None]:
    try:
        yield
    except filelock.Timeout:
        raise InUse("another Spyroom is using it; several servers need Redis") from None
    except OSError as error:
        raise StoreError(error.strerror) from None
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorname", "").startswith("SQLITE_CORRUPT"):
            raise Garbled from None
        raise StoreError(str(error)) from None


def _inode(file: Path) -> int | None:
    """On a FAT drive macOS numbers a file by where its data begins, so an empty one has no lasting number."""
    status = file.stat()
    return status.st_ino if status.st_size else None

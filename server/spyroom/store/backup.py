"""A consistent copy of a SQLite store, whether or not a server is using it."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from spyroom.store.interface import StoreError


def back_up(location: str, target: Path) -> int:
    """How many rooms the copy holds. It appears whole or not at all, and replaces no file."""
    if "://" in location:
        raise StoreError("Redis makes its own copies, with redis-cli --rdb FILE")
    store = Path(location).expanduser().resolve()
    if not store.is_file():
        raise StoreError(f"there is no store at {store}. Name yours with --store")
    if target.exists():
        raise StoreError(f"{target} exists already. Choose a new name")
    try:
        with TemporaryDirectory(dir=target.parent) as folder:
            copy = Path(folder, "copy")
            copy.touch(mode=0o600)
            with closing(sqlite3.connect(f"{store.as_uri()}?mode=ro", uri=True)) as db:
                db.execute("VACUUM INTO ?", (str(copy),))
            with closing(sqlite3.connect(copy)) as db:
                (rooms,) = db.execute("SELECT count(*) FROM rooms").fetchone()
            with copy.open("r+b") as written:
                os.fsync(written)
            copy.rename(target)
    except OSError as error:
        raise StoreError(f"{target}: {error.strerror}") from None
    except sqlite3.Error as error:
        raise StoreError(str(error)) from None
    return int(rooms)

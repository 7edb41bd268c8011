"""A store of either kind, and what its files hold."""

from contextlib import contextmanager, suppress

from tests.support.redis import RedisServer

KINDS = ["sqlite", "redis"]


@contextmanager
def new_store(kind, folder):
    """Gives its location. All of its files are in the folder."""
    if kind == "sqlite":
        yield str(folder / "rooms.sqlite3")
    else:
        with RedisServer(folder) as redis:
            yield redis.url


def bytes_in(folder):
    """Of the store's data. Reading SQLite's `-shm` file would release this process's locks on it."""
    while True:
        with suppress(FileNotFoundError):
            files = [path for path in folder.rglob("*") if path.is_file() and not path.name.endswith("-shm")]
            return b"".join(path.read_bytes() for path in files)

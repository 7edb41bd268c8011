"""Where rooms are kept: one small interface, on SQLite or Redis."""

from pathlib import Path

from spyroom.store.interface import Change, Limits, Saved, Store, StoreError

__all__ = ["Change", "Limits", "Saved", "Store", "StoreError", "open_store"]


async def open_store(location: str) -> Store:
    if "://" not in location:
        from spyroom.store.sqlite import SqliteStore

        return SqliteStore(Path(location))
    if not location.startswith(("redis://", "rediss://")):
        raise StoreError("it is neither a file's path nor a redis:// or rediss:// address")
    try:
        from spyroom.store.redis import RedisStore
    except ModuleNotFoundError:
        raise StoreError('Redis needs the extra: pip install ".[redis]"') from None
    return await RedisStore.connect(location)

"""Rooms in Redis or Valkey, shared by several servers. A save tells the others in the same breath."""

import asyncio
import logging
from collections.abc import AsyncIterator, Collection, Mapping
from contextlib import asynccontextmanager, suppress
from functools import cache
from typing import Any

from redis.asyncio import Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import NoPermissionError, RedisError, ResponseError
from redis.exceptions import TimeoutError as RedisTimeoutError

from spyroom.encoding import to_json
from spyroom.store import redis_scripts as scripts
from spyroom.store.interface import SWEPT_AT_ONCE, Change, Limits, Listed, Listener, Saved, StoreError

PATIENCE_SECONDS = 2.0
CONNECTIONS = 32
SECONDS_BETWEEN_REWRITES = 5.0

_PROBE = "spyroom:probe"
_NOTES = "spyroom:notes"
_SILENT = "Redis does not answer"
_NO_NEWS = "none 0"


class RedisStore:
    def __init__(self, url: str) -> None:
        # No retries: a save whose answer was lost must not be sent again.
        self._redis = Redis.from_url(
            url, socket_timeout=None, socket_connect_timeout=PATIENCE_SECONDS, retry=Retry(NoBackoff(), 0)
        )
        # The client's own blocking pool lets newcomers jump its queue, and under load some rooms starve.
        self._turns = asyncio.Semaphore(CONNECTIONS)
        # Channels, unlike keys, are shared between Redis's numbered databases.
        self._channel = f"spyroom:changes:{self._redis.connection_pool.connection_kwargs.get('db', 0)}"
        self._script = cache(self._redis.register_script)
        self._log_holds_deleted = asyncio.Event()
        self._silence: asyncio.Task[None] | None = None

    @staticmethod
    async def connect(url: str) -> "RedisStore":
        try:
            store = RedisStore(url)
        except ValueError:
            raise StoreError("the address is malformed") from None
        try:
            await store._expect_channel()
            if await store._call(scripts.MIGRATE):
                store._log_holds_deleted.set()
        except StoreError:
            await store.close()
            raise
        except TypeError:
            raise StoreError("the address has an unknown option") from None
        return store

    async def load(self, code: str, known: int = 0) -> Saved | None:
        found = await self._call(scripts.LOAD, code, known)
        if found is None:
            return None
        return Saved(
            found[0], {name.decode(): body for name, body in zip(found[1::2], found[2::2], strict=True)}
        )

    async def load_records(self, code: str, names: Collection[str]) -> list[bytes]:
        async with self._exchange():
            bodies = await self._redis.hmget(f"spyroom:records:{code}", [*names]) if names else []
        return [body for body in bodies if isinstance(body, bytes)]

    async def load_photo(self, photo: str) -> bytes | None:
        async with self._exchange():
            body = await self._redis.hget("spyroom:photos", photo)
        return body if isinstance(body, bytes) else None

    async def save(self, change: Change, most: Limits) -> bool:
        parts = change.saved.parts
        uploads = change.uploads
        described = {
            "channel": self._channel,
            "code": change.code,
            "after": change.after,
            "revision": change.saved.revision,
            "parts": [*parts],
            "whole": change.whole,
            "used": str(change.used),
            "kind": "named" if change.name else "empty" if change.empty else "unnamed",
            "name": change.name or "",
            "photos": change.photos is not None and dict.fromkeys(change.photos, True),
            "uploads": [*uploads],
            "records": [*change.records],
            "dropped": [*change.dropped],
            "most": most._asdict(),
        }
        bodies = (*parts.values(), *uploads.values(), *change.records.values())
        match await self._call(scripts.SAVE, to_json(described), *bodies):
            case b"overtaken":
                return False
            case b"photos" | b"names" | b"rooms" as exceeded:
                raise most.refusal(exceeded.decode())
            case b"saved and deleted":
                self._log_holds_deleted.set()
        if change.erases:
            self._log_holds_deleted.set()
        return True

    async def note_use(self, used: Mapping[str, float]) -> None:
        await self._call(scripts.NOTE_USE, to_json(used))

    async def sweep(self, last_used: float, *, empty: bool) -> list[str]:
        kind = "empty" if empty else "unnamed"
        codes = await self._call(scripts.SWEEP, self._channel, kind, last_used, SWEPT_AT_ONCE)
        if codes and not empty:
            self._log_holds_deleted.set()
        return [code.decode() for code in codes]

    async def delete(self, code: str) -> None:
        await self._call(scripts.DELETE, self._channel, code)
        self._log_holds_deleted.set()

    async def listed(self) -> list[Listed]:
        rows = await self._call(scripts.LISTED)
        rooms = (Listed(code.decode(), name.decode() or None, float(used)) for code, name, used in rows)
        return sorted(rooms, key=lambda room: -room.used)

    async def note(self, name: str, text: str, *, overwrite: bool = False) -> str:
        async with self._exchange():
            await (self._redis.hset if overwrite else self._redis.hsetnx)(_NOTES, name, text)
        return await self.recall(name) or text

    async def recall(self, name: str) -> str | None:
        async with self._exchange():
            text = await self._redis.hget(_NOTES, name)
        return text.decode() if isinstance(text, bytes) else None

    async def check(self) -> None:
        await self._expect_channel()
        async with self._exchange():
            await self._redis.set(_PROBE, "", ex=60)

    async def run(self, listener: Listener) -> None:
        await asyncio.gather(self._follow(listener), self._erase_deleted())

    async def close(self) -> None:
        if self._silence:
            self._silence.cancel()
        await self._redis.aclose()

    async def _expect_channel(self) -> None:
        async with self._exchange():
            try:
                await self._redis.publish(self._channel, _NO_NEWS)
            except NoPermissionError:
                raise StoreError("its user may not publish; grant it `&spyroom:* +@pubsub`") from None

    async def _call(self, script: str, *arguments: str | bytes | float) -> Any:
        async with self._exchange():
            return await self._script(script)(args=arguments)

    @asynccontextmanager
    async def _exchange(self) -> AsyncIterator[None]:
        # Those who queue for a room would otherwise each wait out a timeout of their own.
        if self._silence:
            raise StoreError(_SILENT)
        # One timeout for the whole exchange. The client's own start a task or a timer for each step of it.
        try:
            async with asyncio.timeout(PATIENCE_SECONDS), self._turns:
                yield
        except (TimeoutError, RedisTimeoutError):
            self._silence = self._silence or asyncio.create_task(self._outwait_silence())
            raise StoreError(_SILENT) from None
        except (RedisError, OSError) as error:
            raise StoreError(str(error) or type(error).__name__) from None

    async def _outwait_silence(self) -> None:
        while self._silence:
            try:
                await asyncio.wait_for(self._redis.exists(_PROBE), PATIENCE_SECONDS)
            except (RedisError, OSError):
                await asyncio.sleep(0.1)
            else:
                self._silence = None

    async def _erase_deleted(self) -> None:
        """The append-only file holds all that was ever written, until Redis writes it anew."""
        while await self._log_holds_deleted.wait():
            self._log_holds_deleted.clear()
            try:
                async with self._exchange():
                    await self._rewrite_log()
            except StoreError:
                self._log_holds_deleted.set()
            await asyncio.sleep(SECONDS_BETWEEN_REWRITES)

    async def _rewrite_log(self) -> None:
        """Unless Redis says that it keeps none."""
        with suppress(ResponseError):
            if not (await self._redis.info("persistence")).get("aof_enabled"):
                return
        try:
            await self._redis.bgrewriteaof()
        except ResponseError as error:
            if not (isinstance(error, NoPermissionError) or "unknown command" in str(error)):
                raise
            logging.getLogger("spyroom").warning(
                "Redis refuses BGREWRITEAOF, so what was just deleted stays in its log, if it keeps one,"
                " until it rewrites that by itself"
            )

    async def _follow(self, listener: Listener) -> None:
        while True:
            with suppress(RedisError, OSError):
                await self._listen(listener)
            await asyncio.sleep(0.25)

    async def _listen(self, listener: Listener) -> None:
        """Returns when the subscription has gone silent, as it does when a link drops without a word."""
        async with self._redis.pubsub() as subscription:
            await asyncio.wait_for(subscription.subscribe(self._channel), PATIENCE_SECONDS)
            pinged = False
            while (message := await subscription.get_message(timeout=PATIENCE_SECONDS)) or not pinged:
                pinged = message is None
                if message is None:
                    await subscription.ping()
                elif message["type"] == "subscribe":
                    listener.changes_missed()
                elif message["type"] == "message":
                    code, revision = message["data"].split()
                    listener.room_changed(code.decode(), int(revision))

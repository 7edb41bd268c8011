"""Rooms in Redis or Valkey, shared by several servers.

A room is a hash of its revision, its parts, and the revision at which each part was written. Scripts make
each step atomic, and a save tells the other servers in the same breath.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from redis.asyncio import Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError
from redis.exceptions import TimeoutError as RedisTimeoutError

from spyroom.store.interface import SWEPT_AT_ONCE, Listener, Moment, Saved, StoreError

PATIENCE_SECONDS = 2.0
CONNECTIONS = 32

_ROOM = "spyroom:room:"
_EXPIRY = "spyroom:expiry"
_PHOTOS = "spyroom:photos"
"""Every photo by its id. With a colon and a code after it, the set of that room's ids."""
_KEPT = "spyroom:kept"
_PROBE = "spyroom:probe"
_CLOCK = "spyroom:clock"
_SILENT = "Redis does not answer"

_LOAD = """
local revision = tonumber(redis.call('HGET', KEYS[1], 'revision'))
if not revision then return nil end
local known, found = tonumber(ARGV[1]), {revision}
if known == revision then return found end
if known > revision then known = 0 end
for _, field in ipairs(redis.call('HKEYS', KEYS[1])) do
    local name = string.match(field, '^part:(.*)')
    if name and (tonumber(redis.call('HGET', KEYS[1], 'written:' .. name)) or revision) > known then
        table.insert(found, name)
        table.insert(found, redis.call('HGET', KEYS[1], field))
    end
end
return found
"""
_SAVE = """
local channel, code, revision, expires = unpack(ARGV, 1, 4)
if tonumber(redis.call('HGET', KEYS[1], 'revision') or 0) ~= revision - 1 then return 0 end
redis.call('HSET', KEYS[1], 'revision', revision, unpack(ARGV, 5))
redis.call('ZADD', KEYS[2], expires, code)
redis.call('PUBLISH', channel, code .. ' ' .. revision)
return 1
"""
_REMOVE = """
local expiry, photos, kept = unpack(KEYS)
local function remove(code)
    redis.call('DEL', ARGV[1] .. code)
    redis.call('ZREM', expiry, code)
    redis.call('HDEL', kept, code)
    for _, photo in ipairs(redis.call('SMEMBERS', photos .. ':' .. code)) do
        redis.call('HDEL', photos, photo)
    end
    redis.call('DEL', photos .. ':' .. code)
end
"""
_SWEEP = """
local codes = redis.call('ZRANGEBYSCORE', expiry, '-inf', ARGV[2], 'LIMIT', 0, ARGV[3])
for _, code in ipairs(codes) do remove(code) end
return codes
"""
# Other servers hear of one more revision, look for it, and find the room gone.
_DELETE = """
local revision = redis.call('HGET', ARGV[1] .. ARGV[2], 'revision') or 0
remove(ARGV[2])
redis.call('PUBLISH', ARGV[3], ARGV[2] .. ' ' .. (revision + 1))
"""
_SET_ASIDE = """
local code, name, most = unpack(ARGV)
local listed = redis.call('HEXISTS', KEYS[1], code) == 1
if not listed and redis.call('HLEN', KEYS[1]) >= tonumber(most) then return 0 end
redis.call('HSET', KEYS[1], code, name)
return 1
"""
_LATEST_KEPT = """
local rooms = {}
for _, code in ipairs(redis.call('HKEYS', KEYS[1])) do
    table.insert(rooms, {code, tonumber(redis.call('ZSCORE', KEYS[2], code)) or 0})
end
table.sort(rooms, function(one, other) return one[2] > other[2] end)
local latest = {}
for place = 1, math.min(#rooms, tonumber(ARGV[1])) do
    latest[place] = {rooms[place][1], redis.call('HGET', KEYS[1], rooms[place][1])}
end
return latest
"""
_ADD_PHOTO = """
if redis.call('EXISTS', KEYS[1]) == 0 or redis.call('HLEN', KEYS[2]) >= tonumber(ARGV[3]) then return 0 end
redis.call('HSET', KEYS[2], ARGV[1], ARGV[2])
return redis.call('SADD', KEYS[3], ARGV[1])
"""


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
        self._load = self._redis.register_script(_LOAD)
        self._save = self._redis.register_script(_SAVE)
        self._sweep = self._redis.register_script(_REMOVE + _SWEEP)
        self._delete = self._redis.register_script(_REMOVE + _DELETE)
        self._set_aside = self._redis.register_script(_SET_ASIDE)
        self._latest_kept = self._redis.register_script(_LATEST_KEPT)
        self._add_photo = self._redis.register_script(_ADD_PHOTO)
        self._silence: asyncio.Task[None] | None = None

    @staticmethod
    async def connect(url: str) -> "RedisStore":
        try:
            store = RedisStore(url)
        except ValueError:
            raise StoreError("the address is malformed") from None
        try:
            await store.count()
        except StoreError:
            await store.close()
            raise
        except TypeError:
            raise StoreError("the address has an unknown option") from None
        return store

    async def load(self, code: str, known: int = 0) -> Saved | None:
        async with self._exchange():
            found = await self._load([_ROOM + code], [known])
        if found is None:
            return None
        return Saved(
            found[0], {name.decode(): body for name, body in zip(found[1::2], found[2::2], strict=True)}
        )

    async def save(self, code: str, saved: Saved, expires: float) -> bool:
        arguments: list[str | bytes | float] = [self._channel, code, saved.revision, expires]
        for name, body in saved.parts.items():
            arguments += [f"part:{name}", body, f"written:{name}", saved.revision]
        async with self._exchange():
            return bool(await self._save([_ROOM + code, _EXPIRY], arguments))

    async def keep(self, code: str, expires: float) -> None:
        async with self._exchange():
            await self._redis.zadd(_EXPIRY, {code: expires}, xx=True, gt=True)

    async def sweep(self, now: float) -> list[str]:
        async with self._exchange():
            codes = await self._sweep([_EXPIRY, _PHOTOS, _KEPT], [_ROOM, now, SWEPT_AT_ONCE])
        return [code.decode() for code in codes]

    async def delete(self, code: str) -> None:
        async with self._exchange():
            await self._delete([_EXPIRY, _PHOTOS, _KEPT], [_ROOM, code, self._channel])

    async def set_aside(self, code: str, name: str | None, most: int) -> bool:
        async with self._exchange():
            if name is None:
                await self._redis.hdel(_KEPT, code)
                return True
            return bool(await self._set_aside([_KEPT], [code, name, most]))

    async def kept(self, count: int) -> list[tuple[str, str]]:
        async with self._exchange():
            found = await self._latest_kept([_KEPT, _EXPIRY], [count])
        return [(code.decode(), name.decode()) for code, name in found]

    async def count(self) -> int:
        async with self._exchange():
            return int(await self._redis.zcard(_EXPIRY))

    async def add_photo(self, code: str, photo: str, body: bytes, most: int) -> bool:
        async with self._exchange():
            keys = [_ROOM + code, _PHOTOS, f"{_PHOTOS}:{code}"]
            return bool(await self._add_photo(keys, [photo, body, most]))

    async def load_photo(self, photo: str) -> bytes | None:
        async with self._exchange():
            body = await self._redis.hget(_PHOTOS, photo)
        return body if isinstance(body, bytes) else None

    async def remove_photo(self, code: str, photo: str) -> None:
        async with self._exchange():
            await self._redis.hdel(_PHOTOS, photo)
            await self._redis.srem(f"{_PHOTOS}:{code}", photo)

    async def read_clock(self) -> Moment | None:
        async with self._exchange():
            found = await self._redis.get(_CLOCK)
        return Moment(*map(float, found.split())) if found else None

    async def write_clock(self, moment: Moment) -> None:
        async with self._exchange():
            await self._redis.set(_CLOCK, f"{moment.now} {moment.date}")

    async def check(self) -> None:
        async with self._exchange():
            await self._redis.set(_PROBE, "", ex=60)

    async def run(self, listener: Listener) -> None:
        while True:
            with suppress(RedisError, OSError):
                await self._listen(listener)
            await asyncio.sleep(0.25)

    async def close(self) -> None:
        if self._silence:
            self._silence.cancel()
        await self._redis.aclose()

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

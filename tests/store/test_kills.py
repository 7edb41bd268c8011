"""A store's log is cut after each of its writes, as a kill or a power cut would leave it."""

import asyncio
import re
import shutil
import sqlite3
from contextlib import closing, suppress
from itertools import groupby

from spyroom.refusal import Refusal
from spyroom.room.state.credentials import digest
from spyroom.service.service import Policy, Service
from spyroom.store import open_store
from tests.support.evening import BANKS, COMMAND
from tests.support.photos import photo
from tests.support.redis import RedisServer

JPEGS = [photo(number).ljust(9000) for number in range(2)]
LOG_HEAD, FRAME_HEAD, PAGE = 32, 24, 4096


class Evening:
    """Does all that touches more than a room's own part, and notes how things stand after each step."""

    def __init__(self):
        self.codes, self.photos, self.states = [], [], []

    async def play(self, store):
        service = Service(store, BANKS, Policy())

        async def step(deed):
            result = await deed
            self.states.append(await self.state(store))
            return result

        await step(asyncio.sleep(0))
        for name in ("First", "Second"):
            code, token = await service.create({})
            self.codes.append(code)
            await step(asyncio.sleep(0))
            for jpeg in JPEGS:
                added, _ = await service.photos.add(code, digest(token), jpeg, "")
                self.photos.append(added.id)
                await step(asyncio.sleep(0))
            naming = COMMAND.validate_python({"type": "keep_room", "name": name})
            await step(service.command(code, digest(token), naming))
            await step(service.photos.remove(code, digest(token), self.photos[-1]))
        await step(service.rooms.delete(self.codes[0]))
        await service.stop()

    async def state(self, store):
        rooms, storage = [], Service(store, BANKS, Policy()).storage
        for code in self.codes:
            with suppress(Refusal):
                rooms.append(await storage.load(code))
        photos = {each for each in self.photos if await store.load_photo(each) in JPEGS}
        assert photos == {each.id for room in rooms for each in room.secret.photos}
        assert {(room.code, room.name) for room in await store.listed() if room.name} == {
            (room.code, room.public.name) for room in rooms if room.public.name
        }
        assert len(await store.listed()) == len(rooms)
        return rooms

    async def state_at(self, location):
        store = await open_store(str(location))
        try:
            return await self.state(store)
        finally:
            await store.close()

    def expect_each_state_in_turn(self, found):
        assert len(found) > 3 * len(self.states)
        assert [state for state, _ in groupby(found)] == self.states


def test_sqlite_holds_all_of_a_save_or_nothing(tmp_path):
    async def scene():
        evening, store, found = Evening(), await open_store(str(tmp_path / "rooms")), []
        # A reader keeps the log from being emptied into the file.
        with closing(sqlite3.connect(tmp_path / "rooms")) as reader:
            reader.executescript("BEGIN; SELECT * FROM rooms")
            await evening.play(store)
            file, log = ((tmp_path / name).read_bytes() for name in ("rooms", "rooms-wal"))
        await store.close()
        for end in range(LOG_HEAD, len(log) + 1, (FRAME_HEAD + PAGE) // 2):
            (tmp_path / "cut").write_bytes(file)
            (tmp_path / "cut-wal").write_bytes(log[:end])
            found.append(await evening.state_at(tmp_path / "cut"))
        evening.expect_each_state_in_turn(found)

    asyncio.run(scene())


def test_redis_holds_all_of_a_save_or_nothing(tmp_path):
    async def scene():
        evening, found = Evening(), []
        with RedisServer(tmp_path / "whole") as redis:
            store = await open_store(redis.url)
            await evening.play(store)
            await store.close()
        (path,) = (tmp_path / "whole").rglob("*.aof")
        log = path.read_bytes()
        for end in [*(command.start() for command in re.finditer(rb"\*\d+\r\n\$", log)), len(log)]:
            path.write_bytes(log[:end])
            with RedisServer(shutil.copytree(tmp_path / "whole", tmp_path / str(end))) as redis:
                found.append(await evening.state_at(redis.url))
        evening.expect_each_state_in_turn(found)

    asyncio.run(scene())

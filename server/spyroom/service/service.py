"""What players can do, whichever door they come through."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from random import Random, SystemRandom

from spyroom.game.cards import Team
from spyroom.referee import Referee, Verdict
from spyroom.refusal import Refusal
from spyroom.room import attendance, claims, clues, lobby, people
from spyroom.room.actors import identify
from spyroom.room.codes import new_code
from spyroom.room.commands import Command
from spyroom.room.credentials import Digest, digest, new_token
from spyroom.room.dispatch import apply
from spyroom.room.person import Person
from spyroom.room.room import Context, Room
from spyroom.room.settings import SettingsChange
from spyroom.service.follower import Follower
from spyroom.service.hub import BEAT_SECONDS, Hub
from spyroom.service.journal import log
from spyroom.service.lanes import Lane
from spyroom.service.photos import Photos
from spyroom.service.referees import Referees
from spyroom.service.rooms import Rooms
from spyroom.service.steady_clock import SteadyClock, uptime
from spyroom.store import Store, StoreError
from spyroom.values import replace
from spyroom.words.banks import Banks

DEADLINE_SECONDS = 0.1
CLOCK_SECONDS = 5
TIDY_UP_SECONDS = 30
ATTENDANCE_SECONDS = 5 * 60
TRIES_FOR_A_CODE = 200

_NO_REFEREE = Referee()


@dataclass(frozen=True, slots=True, kw_only=True)
class Policy:
    code_length: int = 4
    keep_days: float = 30
    max_rooms: int = 20_000
    max_kept_rooms: int = 100
    max_photos: int = 2000


@dataclass(frozen=True, slots=True)
class Admission:
    token: str
    room: Room

    @property
    def player(self) -> Person:
        return identify(self.room, digest(self.token)).expect_person()


class Service:
    def __init__(
        self,
        store: Store,
        banks: Banks,
        policy: Policy,
        *,
        now: Callable[[], float] = uptime,
        date: Callable[[], float] = time.time,
        build: str = "",
        chance: Random | None = None,
    ) -> None:
        self.banks = banks
        self._clock = SteadyClock(store, now, date)
        self.now = self._clock.now
        self.hub = Hub(self.now, build)
        self.rooms = Rooms(store, self.hub, self._clock, policy.keep_days, policy.max_kept_rooms)
        # Two, so that a room's list never waits for a stranger's file.
        self.lists = Lane("lists")
        self.previews = Lane("previews")
        self.photos = Photos(store, self.rooms, policy.max_photos)
        self._store = store
        self._policy = policy
        self._chance = chance or SystemRandom()
        self._referees = Referees()
        self._chores: list[asyncio.Task[None]] = []

    async def start(self) -> None:
        with suppress(StoreError):
            await self._clock.resume()
        follower = Follower(self.rooms)
        chores = (
            _every(1, lambda: self._store.run(follower)),
            _every(1, follower.run),
            _every(DEADLINE_SECONDS, self.rooms.fire_deadlines),
            _every(BEAT_SECONDS, self.hub.beat),
            _every(CLOCK_SECONDS, self.keep_time),
            _every(TIDY_UP_SECONDS, self.rooms.tidy_up),
            _every(ATTENDANCE_SECONDS, self.see_open_screens),
        )
        self._chores = [asyncio.create_task(chore) for chore in chores]

    async def stop(self) -> None:
        for task in self._chores:
            task.cancel()
        await asyncio.gather(*self._chores, return_exceptions=True)
        self.hub.close()
        self._referees.close()
        self.previews.close()
        self.lists.close()
        self.photos.close()
        await self.keep_time()

    async def keep_time(self) -> None:
        with suppress(StoreError):
            await self._clock.keep(in_use=len(self.rooms) > 0)

    async def create(self, settings: SettingsChange) -> tuple[str, str]:
        """A new room's code, and the host's token."""
        token = new_token()
        opening = partial(lobby.open_room, digest(token), settings, self._context())
        room = await self.lists.run(opening) if settings.get("words") else opening()
        if await self.rooms.count() < self._policy.max_rooms:
            # Short codes can run out before the rooms do.
            for _ in range(TRIES_FOR_A_CODE):
                code = new_code(self._policy.code_length, self._chance)
                if await self.rooms.add(replace(room, code=code)):
                    log.info("%s created", code)
                    return code, token
        raise Refusal("room_full", "door.too_many_rooms")

    async def visit(self, code: str, *tokens: Digest | None) -> Room:
        """Reads a room, and notes that these people have been seen."""

        async def change(room: Room) -> Room:
            return attendance.see(room, tokens, self.now())

        room = await self.rooms.read(code)
        if await change(room) is room:
            return room
        # Nobody is kept from looking because the store cannot save.
        with suppress(Refusal):
            return await self.rooms.change(code, change)
        return await self.rooms.read(code)

    async def see_open_screens(self) -> None:
        for code, tokens in self.hub.watchers().items():
            with suppress(Refusal):
                await self.visit(code, *tokens)
            await asyncio.sleep(0)

    async def join(self, code: str, arrival: people.NewPlayer, shown: Digest | None) -> Admission:
        token = arrival.token or new_token()

        async def change(room: Room) -> Room:
            return people.join(room, arrival, digest(token), shown, self._context())

        return Admission(token, await self.rooms.change(code, change))

    async def take_seat(
        self, code: str, team: Team, claim: claims.SeatClaim, shown: Digest | None
    ) -> Admission:
        token = new_token()

        async def change(room: Room) -> Room:
            return claims.take(room, team, claim, digest(token), shown, self._context())

        return Admission(token, await self.rooms.change(code, change))

    async def command(self, code: str, token: Digest | None, command: Command) -> Room:
        async def change(room: Room) -> Room:
            referee = await self._referees.for_room(room) if command.asks_referee else _NO_REFEREE
            return apply(room, token, command, self._context(referee))

        async def change_in_lane(room: Room) -> Room:
            return await self.lists.run_in_turn(partial(apply, room, token, command, self._context()))

        # What may take seconds is waited for before the room is locked.
        if command.brings_words:
            async with self.lists.turn():
                return await self.rooms.change(code, change_in_lane)
        if command.asks_referee:
            await self._referees.for_room(await self.rooms.peek(code))
        room = await self.rooms.change(code, change)
        self._referees.prepare(room)
        return room

    async def check_clue(self, room: Room, word: str) -> Verdict:
        return clues.check(room.public, word, await self._referees.for_room(room))

    def _context(self, referee: Referee = _NO_REFEREE) -> Context:
        return Context(self.now(), self._chance, self.banks, referee)


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            with suppress(Refusal):
                await chore()
        except Exception:
            log.exception("A background task failed, and will run again")
        await asyncio.sleep(seconds)

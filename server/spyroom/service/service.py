"""What players can do, whichever door they come through."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import nullcontext, suppress
from dataclasses import dataclass, replace
from functools import partial
from random import SystemRandom

from spyroom import referee
from spyroom.game.cards import Team
from spyroom.refusal import Refusal
from spyroom.room import clues, lobby, players, seats
from spyroom.room.actors import as_spymaster, identify, identify_member
from spyroom.room.codes import new_code
from spyroom.room.commands import Command
from spyroom.room.credentials import Digest, digest, new_token
from spyroom.room.dispatch import apply
from spyroom.room.room import Context, Player, PlaysFor, Room
from spyroom.room.settings import SettingsChange
from spyroom.service.hub import BEAT_SECONDS, Hub
from spyroom.service.journal import log
from spyroom.service.lanes import Lane
from spyroom.service.rooms import Rooms
from spyroom.store import Store
from spyroom.words.banks import Banks

DEADLINE_SECONDS = 0.1
TIDY_UP_SECONDS = 30
TRIES_FOR_A_CODE = 200


@dataclass(frozen=True, slots=True, kw_only=True)
class Policy:
    code_length: int = 4
    keep_days: float = 30
    max_rooms: int = 20_000


@dataclass(frozen=True, slots=True)
class Admission:
    token: str
    player: Player
    room: Room


class Service:
    def __init__(
        self,
        store: Store,
        banks: Banks,
        policy: Policy,
        *,
        now: Callable[[], float] = time.time,
        build: str = "",
    ) -> None:
        self.banks = banks
        self.now = now
        self.hub = Hub(now, build)
        self.rooms = Rooms(store, self.hub, now, policy.keep_days)
        # Apart from the lists that rooms save, which thus never wait for a stranger's file.
        self.previews = Lane("previews")
        self._store = store
        self._policy = policy
        self._chance = SystemRandom()
        self.lists = Lane("lists")
        self._loading: dict[tuple[str, ...], asyncio.Task[None]] = {}
        self._chores: list[asyncio.Task[None]] = []

    def start(self) -> None:
        chores = (
            _every(1, lambda: self._store.run(self.rooms)),
            _every(1, self.rooms.follow_other_servers),
            _every(DEADLINE_SECONDS, self.rooms.fire_deadlines),
            _every(BEAT_SECONDS, self.hub.beat),
            _every(TIDY_UP_SECONDS, self.rooms.tidy_up),
        )
        self._chores = [asyncio.create_task(chore) for chore in chores]

    async def stop(self) -> None:
        tasks = [*self._chores, *self._loading.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self.previews.close()
        self.lists.close()

    async def create(self, settings: SettingsChange) -> tuple[str, str]:
        """A new room's code, and the host's token."""
        token = new_token()
        blank = Room(code="", host=digest(token))
        configure = partial(lobby.configure, blank, settings, self._context())
        room = await self.lists.run(configure) if settings.get("words") else configure()
        if await self.rooms.count() < self._policy.max_rooms:
            # Short codes can run out before the rooms do.
            for _ in range(TRIES_FOR_A_CODE):
                code = new_code(self._policy.code_length, self._chance)
                if await self.rooms.add(replace(room, code=code)):
                    log.info("%s created", code)
                    return code, token
        raise Refusal("room_full", "door.too_many_rooms")

    async def join(self, code: str, name: str, team: PlaysFor) -> Admission:
        token = new_token()

        async def change(room: Room) -> Room:
            return room.with_player(players.newcomer(room, name, team, digest(token), self._chance))

        room = await self.rooms.change(code, change)
        return Admission(token, room.players[-1], room)

    async def take_seat(
        self, code: str, team: Team, claim: seats.SeatClaim, shown: Digest | None
    ) -> Admission:
        token = new_token()

        async def change(room: Room) -> Room:
            return seats.take(room, team, identify(room, shown), claim, digest(token), self._context())

        room = await self.rooms.change(code, change)
        return Admission(token, as_spymaster(identify(room, digest(token))).player, room)

    async def command(self, code: str, token: Digest | None, command: Command) -> Room:
        async def change(room: Room) -> Room:
            actor = identify_member(room, token)
            if brings_words(command):
                return await self.lists.run_in_turn(lambda: apply(room, actor, command, self._context()))
            if command.type == "clue" and command.word is not None and (loading := self._load_referee(room)):
                await asyncio.shield(loading)
            return apply(room, actor, command, self._context())

        async with self.lists.turn() if brings_words(command) else nullcontext():
            room = await self.rooms.change(code, change)
        if command.type == "start":
            self._load_referee(room)
        return room

    async def check_clue(self, room: Room, word: str) -> referee.Verdict:
        if loading := self._load_referee(room):
            await asyncio.shield(loading)
        return clues.check(room, word)

    def _context(self) -> Context:
        return Context(self.now(), self._chance, self.banks)

    def _load_referee(self, room: Room) -> asyncio.Task[None] | None:
        languages = room.spoken
        if referee.is_loaded(languages):
            return None
        if languages not in self._loading:
            task = self._loading[languages] = asyncio.create_task(asyncio.to_thread(referee.load, languages))
            task.add_done_callback(lambda _: self._loading.pop(languages))
        return self._loading[languages]


def brings_words(command: Command) -> bool:
    return command.type == "configure" and bool(command.settings.get("words"))


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            with suppress(Refusal):
                await chore()
        except Exception:
            log.exception("A background task failed, and will run again")
        await asyncio.sleep(seconds)

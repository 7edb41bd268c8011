"""What players can do, whichever door they come through."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from random import Random, SystemRandom

from spyroom.cards import Team
from spyroom.games import GAMES
from spyroom.referee import Referee, Verdict
from spyroom.refusal import Refusal
from spyroom.room.authority import powers
from spyroom.room.authority.actors import identify, identify_member
from spyroom.room.cards import dealing
from spyroom.room.cards.state import OwnList
from spyroom.room.command import Brought, Command
from spyroom.room.commands import apply
from spyroom.room.door import screens
from spyroom.room.door.codes import new_code
from spyroom.room.door.state import Screen as KnownScreen
from spyroom.room.lobby import judging, opening
from spyroom.room.people import attendance, joining, sitting
from spyroom.room.people.state import Person
from spyroom.room.settings.changing import SettingsChange
from spyroom.room.settings.choices import list_in
from spyroom.room.state.credentials import Digest, digest, new_pin, new_token
from spyroom.room.state.room import Context, Room
from spyroom.service.expiry import Expiry
from spyroom.service.follower import Follower
from spyroom.service.hub import BEAT_SECONDS, Hub
from spyroom.service.journal import log
from spyroom.service.lanes import Lane
from spyroom.service.owner import Owner
from spyroom.service.photos import Photos
from spyroom.service.records import Records
from spyroom.service.referees import Referees
from spyroom.service.rooms import Rooms
from spyroom.service.screens import Screen
from spyroom.service.storage import Storage
from spyroom.service.uptime import uptime
from spyroom.store import Limits, Store
from spyroom.values import replace
from spyroom.words.banks import Banks

DEADLINE_SECONDS = 0.1
TIDY_UP_SECONDS = 30
ATTENDANCE_SECONDS = 5 * 60
TRIES_FOR_A_CODE = 200

_NO_REFEREE = Referee()
_NO_LIST = OwnList()


@dataclass(frozen=True, slots=True, kw_only=True)
class Policy:
    code_length: int = 4
    keep_days: float | None = None
    max_rooms: int = 20_000
    max_kept_rooms: int = 100
    max_photos: int = 2000

    @property
    def limits(self) -> Limits:
        """Names are scarce only where they exempt a room from expiry."""
        names = self.max_kept_rooms if self.keep_days else Limits().names
        return Limits(self.max_photos, names, self.max_rooms)


@dataclass(frozen=True, slots=True)
class Admission:
    token: str
    room: Room
    made_pin: str | None = None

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
        # The date is read once, so that setting it moves no deadline.
        booted = date() - now()
        self.now: Callable[[], float] = lambda: booted + now()
        self.hub = Hub(self.now, build)
        self.storage = Storage(store, policy.limits, self.now)
        self.rooms = Rooms(self.storage, self.hub, self.now, self._context)
        self.expiry = Expiry(self.storage, self.rooms, self.now, policy.keep_days)
        # Two, so that a room's list never waits for a stranger's file.
        self.lists = Lane()
        self.previews = Lane()
        self.photos = Photos(self.storage, self.rooms)
        self.records = Records(self.storage)
        self.owner = Owner(self.storage, date)
        self._store = store
        self._policy = policy
        self._chance = chance or SystemRandom()
        self._referees = Referees()
        self._chores: list[asyncio.Task[None]] = []

    async def start(self) -> None:
        # So that a host hears of a damaged file before any guest meets it.
        with suppress(Refusal):
            await self.storage.check()
        follower = Follower(self.rooms)
        chores = (
            _every(1, lambda: self._store.run(follower)),
            _every(1, follower.run),
            _every(DEADLINE_SECONDS, self.rooms.fire_deadlines),
            _every(BEAT_SECONDS, self.hub.beat),
            _every(TIDY_UP_SECONDS, self.expiry.tidy_up),
            _every(ATTENDANCE_SECONDS, self.see_open_screens),
        )
        self._chores = [asyncio.create_task(chore) for chore in chores]

    async def stop(self) -> None:
        for task in self._chores:
            task.cancel()
        await asyncio.gather(*self._chores, return_exceptions=True)
        self._referees.close()
        await self.rooms.finish_saving()
        with suppress(Refusal):
            await self.expiry.note_use()

    async def create(self, settings: SettingsChange, sender: str = "") -> tuple[str, str]:
        """A new room's code, and the host's token."""
        token = new_token()
        listed = await self._list_of(sender, list_in(settings))
        room = opening.open_room(digest(token), settings, replace(self._context(""), listed=listed))
        # Short codes can run out before the rooms do.
        for _ in range(TRIES_FOR_A_CODE):
            code = new_code(self._policy.code_length, self._chance)
            if await self.storage.save(replace(room, code=code, revision=1), None, {}):
                log.info("%s created", code)
                return code, token
        raise Refusal("room_full", "door.too_many_rooms")

    async def visit(self, code: str, *tokens: Digest | None) -> Room:
        """Reads a room, and notes that these people have been seen."""
        room = await self.rooms.read(code)
        for token in tokens:
            if token in room.access.tokens or room.access.is_asking(token):
                self.hub.hear_of(code, token)
        if attendance.see(room, tokens, self.now()) is room:
            return room
        # Nobody is kept from looking because the store cannot save.
        with suppress(Refusal):
            await self.rooms.change(code, lambda room, context: attendance.see(room, tokens, context.now))
        return await self.rooms.read(code)

    async def see_open_screens(self) -> None:
        self.hub.forget_the_silent()
        for code, tokens in self.hub.watchers().items():
            with suppress(Refusal):
                await self.visit(code, *tokens)
                # Moves note who is around, but only on the server that they reach.
                await self.rooms.change(code, attendance.note_around)

    async def join(self, code: str, arrival: joining.NewPlayer, shown: Digest | None) -> Admission:
        token = arrival.token or new_token()
        return Admission(token, await self.rooms.change(code, joining.join, arrival, digest(token), shown))

    async def take_seat(
        self, code: str, team: Team, claim: sitting.SeatClaim, shown: Digest | None
    ) -> Admission:
        token = new_token()
        pin = next(pin for pin in iter(new_pin, None) if pin not in (claim.pin, claim.new_pin))
        room = await self.rooms.change(code, sitting.take, team, claim, digest(token), shown, pin)
        kept = room.access.pins.get(team)
        return Admission(token, room, pin if kept and kept.matches(pin) else None)

    async def add_screen(self, code: str, *, host: bool) -> str:
        await self.rooms.change(code, screens.let_in, digest(token := new_token()), KnownScreen(host))
        return token

    async def next_frame(self, code: str, screen: Screen) -> str:
        try:
            return await screen.next_frame()
        except Refusal as refusal:
            if refusal.code != "private" or screen.token or not screen.watching:
                raise
        await self.keep_watching(code, screen)
        return await screen.next_frame()

    async def keep_watching(self, code: str, screen: Screen) -> None:
        """For a screen that was watching with the code alone when the room turned private."""
        token = await self.add_screen(code, host=False)
        room = await self.rooms.peek(code)
        screen.give(token)
        self.hub.show(room, [screen])

    async def command(self, code: str, token: Digest | None, command: Command) -> Room:
        # What may take seconds is waited for first, so that the room does not wait too.
        referee = _NO_REFEREE
        listed = _NO_LIST
        if command.asks_referee:
            referee = await self._referees.for_room(await self.rooms.read(code))
        if command.list_brought:
            room = await self.rooms.read(code)
            powers.expect(room.public, identify_member(room, token), *command.needs)
            listed = await self._list_of(code, command.list_brought)

        def change(room: Room, context: Context) -> Room:
            return apply(room, token, command, replace(context, referee=referee, listed=listed))

        room = await self.rooms.change(code, change)
        self._referees.prepare(room)
        return room

    async def check_clue(self, room: Room, word: str) -> Verdict:
        return judging.check_clue(room, word, await self._referees.for_room(room))

    async def _list_of(self, sender: str, brought: Brought | None) -> OwnList:
        return await self.lists.run(sender, partial(dealing.own_list, *brought)) if brought else _NO_LIST

    def _context(self, code: str) -> Context:
        return Context(
            self.now(), self._chance, self.banks, GAMES, _NO_REFEREE, _NO_LIST, self.hub.connected(code)
        )


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            with suppress(Refusal):
                await chore()
        except Exception:
            log.exception("A background task failed, and will run again")
        await asyncio.sleep(seconds)

"""The rooms in use. Every change is applied, then saved, and only then answered or pushed."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar

from spyroom.refusal import Refusal
from spyroom.room.claims import WrongPin
from spyroom.room.codes import no_room
from spyroom.room.dispatch import next_deadline, pass_time
from spyroom.room.room import Room
from spyroom.room.views import view
from spyroom.service.hub import Hub
from spyroom.service.journal import log, record
from spyroom.service.steady_clock import SteadyClock
from spyroom.store import Store, StoreError, snapshots
from spyroom.values import replace

DAY = 24 * 60 * 60
KEPT_SECONDS = 365 * DAY
IDLE_SECONDS_IN_MEMORY = 120
REST_SECONDS = 0.02
"""Between the steps of a sweep, so that moves go ahead and no checkpoint has much to write."""

Change = Callable[[Room], Awaitable[Room]]
T = TypeVar("T")


@dataclass(slots=True)
class _InUse:
    room: Room
    used: float
    expires: float = 0
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class Rooms:
    def __init__(self, store: Store, hub: Hub, clock: SteadyClock, keep_days: float, most_kept: int) -> None:
        self._store = store
        self._hub = hub
        self._clock = clock
        self._now = clock.now
        self._keep_seconds = keep_days * DAY
        self._most_kept = most_kept
        self._in_use: dict[str, _InUse] = {}
        self._deadlines: dict[str, float] = {}
        self._trouble: str | None = None

    def __contains__(self, code: str) -> bool:
        """Whether the room is in memory."""
        return code in self._in_use

    def __iter__(self) -> Iterator[str]:
        return iter(self._in_use)

    def __len__(self) -> int:
        return len(self._in_use)

    async def count(self) -> int:
        return await self.ask(self._store.count())

    async def check_store(self) -> None:
        await self.ask(self._store.check())

    async def add(self, room: Room) -> bool:
        """False if the code is taken."""
        saved = snapshots.encode(replace(room, revision=1))
        return await self.ask(self._store.save(room.code, saved, self._now() + self._lifetime(room)))

    async def delete(self, code: str) -> None:
        async with (await self._find(code)).lock:
            await self.ask(self._store.delete(code))
            log.info("%s deleted", code)
            self._forget(code, no_room())

    async def peek(self, code: str) -> Room:
        """At once if the room is in memory, and so perhaps out of date."""
        return (await self._find(code)).room

    async def read(self, code: str) -> Room:
        held = await self._find(code)
        async with held.lock:
            await self._refresh(held)
            # A screen may still see the saved room while its deadline cannot be saved.
            with suppress(Refusal):
                await self._pass_time(held)
            return held.room

    async def change(self, code: str, change: Change) -> Room:
        held = await self._find(code)
        async with held.lock:
            while True:
                await self._pass_time(held)
                try:
                    changed = await change(held.room)
                except WrongPin as wrong:
                    if await self._commit(held, wrong.counted):
                        raise
                except Refusal:
                    # Another server may have made a change that turns this no into a yes.
                    if not await self._refresh(held):
                        raise
                else:
                    if await self._commit(held, changed):
                        return held.room

    async def fire_deadlines(self) -> None:
        now = self._now()
        for code in [code for code, deadline in self._deadlines.items() if deadline <= now]:
            # A busy room waits for the next round, so that it delays no other.
            if (held := self._in_use.get(code)) and not held.lock.locked():
                try:
                    with suppress(Refusal):
                        async with held.lock:
                            await self._pass_time(held)
                except Exception as error:
                    self._give_up(code, error)
                await asyncio.sleep(0)

    async def tidy_up(self) -> None:
        """Keeps the rooms in use from expiring, lets idle ones out of memory, and deletes the expired."""
        now = self._now()
        for code, held in list(self._in_use.items()):
            if self._hub.is_watched(code):
                held.used = now
            lifetime = self._lifetime(held.room)
            if held.used + lifetime > held.expires + lifetime / 100:
                await self.ask(self._store.keep(code, held.used + lifetime))
                held.expires = held.used + lifetime
                await asyncio.sleep(0)
            idle = now - held.used > IDLE_SECONDS_IN_MEMORY and not held.lock.locked()
            if idle and code not in self._deadlines:
                self._in_use.pop(code, None)
        while not self._clock.is_in_doubt and (expired := await self.ask(self._store.sweep(now))):
            for code in expired:
                log.info("%s expired", code)
                self._forget(code, no_room())
            await asyncio.sleep(REST_SECONDS)

    def is_behind(self, code: str, revision: int) -> bool:
        return code in self._in_use and self._in_use[code].room.revision < revision

    async def catch_up(self, code: str, revision: int | None) -> bool:
        """With this revision, or with whatever the store has. False if the store was unavailable."""
        if held := self._in_use.get(code):
            try:
                async with held.lock:
                    if revision is None or held.room.revision < revision:
                        await self._refresh(held, whole=revision is None)
            except Refusal as refusal:
                return refusal.code != "store_unavailable"
        return True

    async def _find(self, code: str) -> _InUse:
        if code not in self._in_use:
            room = await self._load(code, None)
            if code not in self._in_use:
                self._in_use[code] = _InUse(room, self._now())
                self._note_deadline(room)
        held = self._in_use[code]
        held.used = self._now()
        return held

    async def _load(self, code: str, known: Room | None) -> Room:
        saved = await self.ask(self._store.load(code, known.revision if known else 0))
        if saved is None:
            raise self._forget(code, no_room())
        if known and saved.revision == known.revision:
            return known
        try:
            room = snapshots.decode(saved, known)
            if known is None:
                _expect_sound(room, code)
        except Exception as error:
            raise self._give_up(code, error) from None
        return room

    async def _refresh(self, held: _InUse, *, whole: bool = False) -> bool:
        """Whether the store had something else."""
        room = await self._load(held.room.code, None if whole else held.room)
        if room is held.room or room == held.room:
            return False
        self._adopt(held, room)
        return True

    async def _pass_time(self, held: _InUse) -> None:
        while (later := pass_time(held.room, self._now())) is not held.room:
            await self._commit(held, later)

    async def _commit(self, held: _InUse, changed: Room) -> bool:
        """False if another server saved first; `held` then has its room, and the caller tries again."""
        before = held.room
        if changed is before:
            return not await self._refresh(held)
        room = Room(changed.code, changed.public, changed.secret, before.revision + 1)
        if room.public.kept != before.public.kept:
            await self._set_aside(room)
        expires = self._now() + self._lifetime(room)
        if not await self.ask(self._store.save(room.code, snapshots.encode(room, before), expires)):
            await self._refresh(held)
            return False
        if self._trouble:
            log.info("The store works again")
            self._trouble = None
        held.expires = expires
        record(room.code, before.public, room.public)
        self._adopt(held, room)
        return True

    async def _set_aside(self, room: Room) -> None:
        if not await self.ask(self._store.set_aside(room.code, room.public.kept, self._most_kept)):
            raise Refusal("room_full", "campaign.too_many_kept", most=self._most_kept)

    def _adopt(self, held: _InUse, room: Room) -> None:
        held.room = room
        self._note_deadline(room)
        self._hub.publish(room)

    def _note_deadline(self, room: Room) -> None:
        if (deadline := next_deadline(room)) is None:
            self._deadlines.pop(room.code, None)
        else:
            self._deadlines[room.code] = deadline

    def _give_up(self, code: str, error: Exception) -> Refusal:
        # Any other error's message might quote the key.
        why = error if isinstance(error, snapshots.Damaged | snapshots.TooNew) else type(error).__name__
        log.error("%s cannot be opened, and is left as it is: %s", code, why)
        sentence = "door.too_new" if isinstance(error, snapshots.TooNew) else "door.damaged"
        return self._forget(code, Refusal("room_unreadable", sentence))

    def _forget(self, code: str, reason: Refusal) -> Refusal:
        self._in_use.pop(code, None)
        self._deadlines.pop(code, None)
        self._hub.dismiss(code, reason)
        return reason

    def _lifetime(self, room: Room) -> float:
        if room.public.kept:
            return max(KEPT_SECONDS, self._keep_seconds)
        return self._keep_seconds if room.public.has_dealt else min(DAY, self._keep_seconds / 2)

    async def ask(self, answer: Awaitable[T]) -> T:
        """The store's answer. Its trouble is logged once, and becomes a refusal."""
        try:
            return await answer
        except StoreError as error:
            if self._trouble != str(error):
                self._trouble = str(error)
                log.error("The store is unavailable: %s", error)
            raise Refusal("store_unavailable", "door.store") from None


def _expect_sound(room: Room, code: str) -> None:
    """A snapshot can have the right shape and still make no sense."""
    if room.code != code:
        raise snapshots.Damaged("its snapshot is another room's")
    for seat in room.public.mode.seats:
        view(room, seat)

"""The screens that listen to each room, and when they are shown its changes."""

import asyncio
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from spyroom.refusal import Refusal
from spyroom.room.actors import identify
from spyroom.room.credentials import Digest
from spyroom.room.room import Room
from spyroom.service.frames import Company, ViewFrames, ping_frame
from spyroom.service.screens import Couriers, Screen, Writer

MAX_SCREENS = 200
"""In one room and of one role, so that watchers cannot crowd out a spymaster."""
BEAT_SECONDS = 1
ROOMS_AT_ONCE = 8
CROWD_BYTES = 100_000
"""A push of this size is followed by a pause, since a crowd's traffic grows with its square."""
BYTES_A_SECOND = 3_000_000
LONGEST_PAUSE_SECONDS = 0.25


@dataclass(slots=True)
class _Pause:
    shown: Room
    newest: Room
    timer: asyncio.TimerHandle


class Hub:
    def __init__(self, now: Callable[[], float], build: str) -> None:
        self._now = now
        self._build = build
        self._screens: dict[str, set[Screen]] = {}
        self._companies: dict[str, Company] = {}
        self._pauses: dict[str, _Pause] = {}
        self._couriers = Couriers()

    def is_watched(self, code: str) -> bool:
        return code in self._screens

    def watchers(self) -> dict[str, list[Digest | None]]:
        """The tokens of the screens that are open, by room."""
        return {code: [screen.token for screen in screens] for code, screens in self._screens.items()}

    @contextmanager
    def watching(self, room: Room, token: Digest | None, write: Writer) -> Iterator[Screen]:
        """A screen with this room's view in its slot. Await nothing between reading the room and this."""
        screen = Screen(token, identify(room, token).role, write, self._couriers)
        if sum(other.role == screen.role for other in self._screens.get(room.code, ())) >= MAX_SCREENS:
            raise Refusal("room_full", "door.too_many_screens", most=MAX_SCREENS)
        screens = self._screens.setdefault(room.code, set())
        screens.add(screen)
        try:
            self._show(room, [screen])
            yield screen
        finally:
            screen.leave()
            screens.remove(screen)
            if not screens:
                del self._screens[room.code], self._companies[room.code]

    def publish(self, room: Room) -> None:
        """A move goes out at once. Anything else, such as a pointer, waits for the end of a pause."""
        if pause := self._pauses.get(room.code):
            pause.newest = room
            if room.public.step != pause.shown.public.step:
                self._end_pause(room.code)
        elif (screens := self._screens.get(room.code)) and (sent := self._show(room, screens)) > CROWD_BYTES:
            seconds = min(sent / BYTES_A_SECOND, LONGEST_PAUSE_SECONDS)
            timer = asyncio.get_running_loop().call_later(seconds, self._end_pause, room.code)
            self._pauses[room.code] = _Pause(room, room, timer)

    def revision_shown(self, room: Room) -> int:
        """The newest that has been pushed, which polls go by too."""
        pause = self._pauses.get(room.code)
        return pause.shown.revision if pause else room.revision

    def close(self) -> None:
        self._couriers.close()

    def dismiss(self, code: str, reason: Refusal) -> None:
        for screen in self._screens.get(code, ()):
            screen.show(reason)

    def dismiss_all(self, reason: Refusal) -> None:
        for code in self._screens:
            self.dismiss(code, reason)

    async def beat(self) -> None:
        rooms = list(self._screens.values())
        for first in range(0, len(rooms), ROOMS_AT_ONCE):
            ping = ping_frame(self._now())
            for screens in rooms[first : first + ROOMS_AT_ONCE]:
                for screen in screens:
                    screen.beat(ping)
            # Moves go ahead of the next rooms' pings.
            await asyncio.sleep(0)

    def _end_pause(self, code: str) -> None:
        pause = self._pauses.pop(code)
        pause.timer.cancel()
        if pause.newest is not pause.shown:
            self.publish(pause.newest)

    def _show(self, room: Room, screens: Collection[Screen]) -> int:
        """About how many bytes that is."""
        known = self._companies.get(room.code)
        company = self._companies[room.code] = known.following(room) if known else Company(room)
        frames = ViewFrames(room, company, self._now(), self._build)
        for screen in screens:
            screen.show(frames.frame_for(screen.token))
        return frames.size * len(screens)

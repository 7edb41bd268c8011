"""The screens that listen to rooms. Each has one slot for its newest frame, so none waits for a slow one."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from spyroom.refusal import Refusal
from spyroom.room.actors import farewell, identify
from spyroom.room.credentials import Digest
from spyroom.room.room import Room
from spyroom.service.frames import Company, ViewFrames, ping_frame

MAX_SCREENS = 200
"""In one room and of one role, so that watchers cannot crowd out a spymaster."""
BEAT_SECONDS = 0.5
BEATS_BEFORE_PING = 8
BEATS_BEFORE_DROP = 20
ROOMS_AT_ONCE = 8
CROWD_BYTES = 100_000
"""A push of this size is followed by a pause, since a crowd's traffic grows with its square."""
BYTES_A_SECOND = 3_000_000
LONGEST_PAUSE_SECONDS = 0.25


class Screen:
    __slots__ = ("_dismissal", "_frame", "_loop", "_news", "_quiet_beats", "drop", "role", "token")

    def __init__(self, token: Digest | None, role: str) -> None:
        self.token = token
        self.role = role
        self.drop: Callable[[], None] | None = None
        """Called once if the screen stops taking its frames."""
        self._frame: bytes | None = None
        self._dismissal: Refusal | None = None
        self._loop = asyncio.get_running_loop()
        self._news: asyncio.Future[None] | None = None
        self._quiet_beats = 0

    async def next_frame(self) -> bytes:
        """Raises the reason once the screen may see no more."""
        while self._dismissal is None:
            if self._frame is not None:
                frame, self._frame, self._quiet_beats = self._frame, None, 0
                return frame
            self._news = self._loop.create_future()
            await self._news
        raise self._dismissal

    def show(self, frame: bytes) -> None:
        self._frame = frame
        if self._news and not self._news.done():
            self._news.set_result(None)

    def dismiss(self, reason: Refusal) -> None:
        self._dismissal = reason
        if self._news and not self._news.done():
            self._news.set_result(None)

    def beat(self, ping: bytes) -> None:
        self._quiet_beats += 1
        if self._quiet_beats >= BEATS_BEFORE_PING and self._frame is None:
            self.show(ping)
        elif self._quiet_beats == BEATS_BEFORE_DROP and self.drop:
            self.drop()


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
        self._companies: defaultdict[str, Company] = defaultdict(Company)
        self._pauses: dict[str, _Pause] = {}

    def is_watched(self, code: str) -> bool:
        return code in self._screens

    def watchers(self) -> dict[str, list[Digest | None]]:
        """The tokens of the screens that are open, by room."""
        return {code: [screen.token for screen in screens] for code, screens in self._screens.items()}

    @contextmanager
    def watching(self, room: Room, token: Digest | None) -> Iterator[Screen]:
        """A screen with this room's view in its slot. Await nothing between reading the room and this."""
        screen = Screen(token, identify(room, token).role)
        if sum(other.role == screen.role for other in self._screens.get(room.code, ())) >= MAX_SCREENS:
            raise Refusal("room_full", "door.too_many_screens", most=MAX_SCREENS)
        screens = self._screens.setdefault(room.code, set())
        screens.add(screen)
        try:
            self._show(room, [screen])
            yield screen
        finally:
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

    def dismiss(self, code: str, reason: Refusal) -> None:
        for screen in self._screens.get(code, ()):
            screen.dismiss(reason)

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
        frames = ViewFrames(room, self._companies[room.code], self._now(), self._build)
        sent = 0
        for screen in screens:
            if frame := frames.frame_for(screen.token):
                screen.show(frame)
                sent += len(frame)
            else:
                screen.dismiss(farewell(room, screen.token))
        return sent

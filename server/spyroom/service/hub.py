"""The screens that listen to each room, and when they are shown its changes."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain

from spyroom.refusal import Refusal
from spyroom.room.authority.actors import identify
from spyroom.room.authority.cases import KEY_GUARDED_SECONDS
from spyroom.room.state.credentials import Digest
from spyroom.room.state.room import Connected, Room
from spyroom.service.frames import ping_frame, view_frames
from spyroom.service.screens import Screen

MAX_SCREENS = 200
"""In one room and of one role, so that watchers cannot crowd out a spymaster."""
MAX_FOR_A_TOKEN = 20
BEAT_SECONDS = 1
ROOMS_IN_A_BEAT = 10
CROWD = 16
"""A push to so many screens is followed by a pause, since a crowd's traffic grows with its square."""
PAUSE_SECONDS = 0.1


@dataclass(slots=True)
class _Pause:
    shown: Room
    newest: Room
    timer: asyncio.TimerHandle


class Hub:
    def __init__(self, now: Callable[[], float], build: str) -> None:
        self._now = now
        self._build = build
        self._heard = defaultdict[str, dict[Digest, float]](dict)
        """When each token last polled or hung up. Whether silence grants a comeback depends on that."""
        self._screens: dict[str, set[Screen]] = {}
        self._pauses: dict[str, _Pause] = {}

    def is_watched(self, code: str) -> bool:
        return code in self._screens

    def watchers(self) -> dict[str, list[Digest | None]]:
        """The tokens of the screens that are open, by room."""
        return {code: [screen.token for screen in screens] for code, screens in self._screens.items()}

    def connected(self, code: str) -> Connected:
        now = self._now()
        open_now = {screen.token: now for screen in self._screens.get(code, ()) if screen.token}
        return self._heard.get(code, {}) | open_now

    def hear_of(self, code: str, token: Digest | None) -> None:
        if token:
            self._heard[code][token] = self._now()

    def forget_the_silent(self) -> None:
        for code, heard in list(self._heard.items()):
            self._heard[code] = {
                token: at for token, at in heard.items() if self._now() - at < KEY_GUARDED_SECONDS
            }
            if not self._heard[code]:
                del self._heard[code]

    @contextmanager
    def watching(
        self, room: Room, token: Digest | None, address: str = "", *, watching: bool = True
    ) -> Iterator[Screen]:
        """A screen with this room's view in its slot. Await nothing between reading the room and this."""
        screen = Screen(token, identify(room, token).role, address, watching=watching)
        _make_space(self._screens.get(room.code, ()), screen)
        screens = self._screens.setdefault(room.code, set())
        screens.add(screen)
        try:
            self.show(room, [screen])
            yield screen
        finally:
            self.hear_of(room.code, screen.token)
            screens.remove(screen)
            if not screens:
                del self._screens[room.code]

    def publish(self, room: Room) -> None:
        """A move goes out at once. Anything else, such as a pointer, waits for the end of a pause."""
        if pause := self._pauses.get(room.code):
            pause.newest = room
            if room.public.step != pause.shown.public.step:
                self._end_pause(room.code)
        elif screens := self._screens.get(room.code):
            self.show(room, screens)
            if len(screens) >= CROWD:
                timer = asyncio.get_running_loop().call_later(PAUSE_SECONDS, self._end_pause, room.code)
                self._pauses[room.code] = _Pause(room, room, timer)

    def revision_shown(self, room: Room) -> int:
        """The newest that has been pushed, which polls go by too."""
        pause = self._pauses.get(room.code)
        return pause.shown.revision if pause else room.revision

    def dismiss(self, code: str, reason: Refusal) -> None:
        for screen in self._screens.get(code, ()):
            screen.show(reason)

    def dismiss_all(self, reason: Refusal) -> None:
        for code in self._screens:
            self.dismiss(code, reason)

    async def beat(self) -> None:
        rooms = list(self._screens.values())
        for first in range(0, len(rooms), ROOMS_IN_A_BEAT):
            ping = ping_frame(self._now())
            for screen in chain(*rooms[first : first + ROOMS_IN_A_BEAT]):
                screen.beat(ping)
            # Moves go ahead of the next rooms' pings.
            await asyncio.sleep(0)

    def _end_pause(self, code: str) -> None:
        pause = self._pauses.pop(code)
        pause.timer.cancel()
        if pause.newest is not pause.shown:
            self.publish(pause.newest)

    def show(self, room: Room, screens: Collection[Screen]) -> None:
        for screen, frame in zip(screens, view_frames(room, screens, self._now(), self._build), strict=True):
            screen.show(frame)


def _make_space(screens: Collection[Screen], newcomer: Screen) -> None:
    """When a role's screens are too many, whoever has the most gives one up."""
    alike = [screen for screen in screens if screen.role == newcomer.role and not screen.is_dismissed]
    counts = Counter(screen.sender for screen in alike)
    if newcomer.token and counts[newcomer.sender] >= MAX_FOR_A_TOKEN:
        raise Refusal("room_full", "door.too_many_screens", most=MAX_FOR_A_TOKEN)
    if len(alike) >= MAX_SCREENS:
        full = Refusal("room_full", "door.too_many_screens", most=MAX_SCREENS)
        [(greediest, most)] = counts.most_common(1)
        if most <= counts[newcomer.sender] + 1:
            raise full
        next(screen for screen in alike if screen.sender == greediest).show(full)

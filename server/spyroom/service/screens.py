"""A screen has one slot for its newest frame, so that none waits for a slow one."""

import asyncio
from collections.abc import Callable

from spyroom.refusal import Refusal
from spyroom.room.state.credentials import Digest, digest

BEATS_BEFORE_PING = 4
BEATS_BEFORE_DROP = 10


class Screen:
    def __init__(self, token: Digest | None, role: str, address: str = "", *, watching: bool = True) -> None:
        self.token = token
        self.role = role
        self.sender = token or address
        self.watching = watching
        """Whether it shows the board, and so stays in when the room turns private. A name form does not."""
        self.given: str | None = None
        """The token that it got when the room turned private."""
        self.drop: Callable[[], None] | None = None
        """Called once if the screen stops taking its frames."""
        self._newest: str | Refusal = ""
        self._wake: asyncio.Future[None] | None = None
        self._quiet_beats = 0

    @property
    def is_dismissed(self) -> bool:
        return isinstance(self._newest, Refusal)

    def give(self, token: str) -> None:
        self.token = digest(token)
        self.given = token
        self._newest = ""

    def show(self, frame: str | Refusal) -> None:
        """A refusal says why the screen may see no more, and nothing follows it."""
        if not self.is_dismissed:
            self._newest = frame
            if self._wake and not self._wake.done():
                self._wake.set_result(None)

    async def next_frame(self) -> str:
        if not self._newest:
            self._wake = asyncio.Future()
            await self._wake
        if isinstance(self._newest, Refusal):
            raise self._newest
        frame = self._newest
        self._newest = ""
        self._quiet_beats = 0
        return frame

    def beat(self, ping: str) -> None:
        self._quiet_beats += 1
        if self._quiet_beats == BEATS_BEFORE_PING and not self._newest:
            self.show(ping)
        elif self._quiet_beats == BEATS_BEFORE_DROP and self.drop:
            self.drop()

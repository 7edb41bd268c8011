"""A screen has one slot for its newest frame, so that none waits for a slow one."""

import asyncio
from collections.abc import Callable, Mapping

from msgspec import Raw

from spyroom.encoding import to_json
from spyroom.refusal import Refusal
from spyroom.room.state.credentials import Digest, digest
from spyroom.service import patches

BEATS_BEFORE_PING = 4
BEATS_BEFORE_DROP = 10

Frame = Mapping[str, bytes]
"""The fields of a `ViewFrame` after its type, each as JSON. Only `give` changes which a screen has."""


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
        self.takes_patches = False
        self._newest: Frame | str | Refusal = ""
        self._sent: Frame | None = None
        self._wake: asyncio.Future[None] | None = None
        self._quiet_beats = 0

    @property
    def is_dismissed(self) -> bool:
        return isinstance(self._newest, Refusal)

    def give(self, token: str) -> None:
        self.token = digest(token)
        self.given = token
        self._sent = None
        self._newest = ""

    def show(self, frame: Frame | str | Refusal) -> None:
        """A text is sent as it is. A refusal says why the screen may see no more, and nothing follows it."""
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
        return frame if isinstance(frame, str) else self._written(frame).decode()

    def beat(self, ping: str) -> None:
        self._quiet_beats += 1
        if self._quiet_beats == BEATS_BEFORE_PING and not self._newest:
            self.show(ping)
        elif self._quiet_beats == BEATS_BEFORE_DROP and self.drop:
            self.drop()

    def _written(self, frame: Frame) -> bytes:
        """A patch is made only now, from two frames of this screen's own, however many it has skipped."""
        before = self._sent
        self._sent = frame if self.takes_patches else None
        if before is None:
            return to_json({"type": "view"} | {name: Raw(value) for name, value in frame.items()})
        changes = [
            patches.between(before[name], value, "/" + name)
            for name, value in frame.items()
            if before[name] != value
        ]
        return b'{"type":"patch","patch":[%b]}' % b",".join(changes)

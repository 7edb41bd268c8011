"""An empty room expires after a day. Any other stays, unless the host has set a limit and it has no name."""

from collections.abc import Callable

from spyroom.room.door.codes import no_room
from spyroom.service.journal import log
from spyroom.service.rooms import Rooms
from spyroom.service.storage import Storage

DAY = 24 * 60 * 60
GRACE_SECONDS = 60 * 60
"""After a start, whose date may be wrong: time enough to notice that, or to open the room."""


class Expiry:
    def __init__(
        self, storage: Storage, rooms: Rooms, now: Callable[[], float], keep_days: float | None
    ) -> None:
        self._storage = storage
        self._rooms = rooms
        self._now = now
        self._started = now()
        self._keep_seconds = keep_days * DAY if keep_days else None
        self._empty_seconds = min(DAY, self._keep_seconds or DAY)
        self._noted: dict[str, float] = {}

    async def tidy_up(self) -> None:
        await self.note_use()
        self._rooms.let_idle_ones_go()
        await self._sweep(self._now() - self._empty_seconds, empty=True)
        if self._keep_seconds and self._now() - self._started >= GRACE_SECONDS:
            await self._sweep(self._now() - self._keep_seconds, empty=False)

    async def note_use(self) -> None:
        """Seldom, so that a page left open lets the disk sleep."""
        uses = self._rooms.last_uses()
        slack = self._empty_seconds / 100
        news = {code: used for code, used in uses.items() if used > self._noted.get(code, -slack) + slack}
        if news:
            await self._storage.note_use(news)
        self._noted = {code: used for code, used in self._noted.items() if code in uses} | news

    async def _sweep(self, last_used: float, *, empty: bool) -> None:
        while expired := await self._storage.sweep(last_used, empty=empty):
            for code in expired:
                log.info("%s expired", code)
                self._rooms.forget(code, no_room())

"""The time of deadlines, rates and expiries. It starts as the date, and setting the date does not move it."""

import sys
import time
from collections.abc import Callable
from functools import partial

from spyroom.store import Moment, Store

LONGEST_DOUBT_SECONDS = 3600


# Unlike `time.monotonic` on Linux and macOS, these count a laptop's sleep.
uptime: Callable[[], float] = time.monotonic
if sys.platform == "linux":
    uptime = partial(time.clock_gettime, time.CLOCK_BOOTTIME)
elif sys.platform == "darwin":
    uptime = partial(time.clock_gettime, time.CLOCK_MONOTONIC)


class SteadyClock:
    """Kept in the store, so that it carries on after a restart and is the same on every server."""

    def __init__(self, store: Store, uptime: Callable[[], float], date: Callable[[], float]) -> None:
        self._store = store
        self._uptime = uptime
        self._date = date
        self._offset = 0.0
        self._in_doubt_until = float("-inf")

    def now(self) -> float:
        return self._uptime() + self._offset

    @property
    def is_in_doubt(self) -> bool:
        """For a while after a leap: a long stop looks just like a date that was corrected meanwhile."""
        return self.now() < self._in_doubt_until

    async def resume(self) -> None:
        self._offset = self._date() - self._uptime()
        if kept := await self._store.read_clock():
            # Only the date can tell how long the stop was, and not while it lies behind this clock.
            stopped = max(0, self._date() - max(kept.date, kept.now))
            self._offset = kept.now - self._uptime()
            self._leap(stopped)

    async def keep(self, *, in_use: bool) -> None:
        """An idle server writes only when the date has been set, and so lets its disk sleep."""
        kept = await self._store.read_clock()
        if kept and kept.now > self.now():
            self._leap(kept.now - self.now())
        moment = Moment(self.now(), self._date())
        if in_use or not kept or abs((moment.date - moment.now) - (kept.date - kept.now)) > 1:
            await self._store.write_clock(moment)

    def _leap(self, seconds: float) -> None:
        self._offset += seconds
        self._in_doubt_until = max(self._in_doubt_until, self.now() + min(seconds, LONGEST_DOUBT_SECONDS))

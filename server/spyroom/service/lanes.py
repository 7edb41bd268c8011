"""Work that grows with a word list, which must not stall other rooms."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import TypeVar

from spyroom.refusal import Refusal
from spyroom.service.apart import Apart
from spyroom.service.journal import log

MAX_WAITING = 64

T = TypeVar("T")


class Lane:
    """One thread: more would only take the interpreter from the event loop more often."""

    def __init__(self, name: str) -> None:
        self.waiting = 0
        self._thread = ThreadPoolExecutor(1, name)
        self._turn = asyncio.Lock()

    async def run(self, work: Callable[[], T]) -> T:
        """Work that is cancelled while it waits is never begun."""
        async with self.turn():
            return await self.run_in_turn(work)

    async def run_apart(self, work: Callable[[], T]) -> T:
        """For long work that can be pickled. Cancelling ends it even once it has begun."""
        apart = Apart(work)
        try:
            return await self.run(apart.run)
        except OSError as error:
            log.warning("A process for long work failed, so a thread does it: %s", error)
            return await self.run(work)
        finally:
            apart.stop()

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """For a caller who needs a room's lock too, and must not hold it in the queue."""
        if self.waiting >= MAX_WAITING:
            raise Refusal("rate_limited", "door.busy", seconds=5)
        self.waiting += 1
        try:
            async with self._turn:
                yield
        finally:
            self.waiting -= 1

    async def run_in_turn(self, work: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._thread.submit(work))

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

"""Lists and photos are read in other processes, where they can stall or crash no game, and be stopped."""

import asyncio
import atexit
import os
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import ExitStack
from functools import cache
from threading import Event, Thread
from typing import TypeVar

from anyio import CancelScope, fail_after, to_process
from anyio.from_thread import BlockingPortal, start_blocking_portal

from spyroom.refusal import Refusal
from spyroom.service.journal import log

MAX_WAITING = 64
LONGEST_SECONDS = 30
WORKERS = 3
MOST_MEMORY = 2**30

T = TypeVar("T")


class Lane:
    """One piece of work at a time. Senders take turns, however much each has brought."""

    def __init__(self) -> None:
        self.waiting = Counter[str]()
        self._turn = asyncio.Lock()
        self._turns_of = defaultdict[str, asyncio.Lock](asyncio.Lock)

    async def run(self, sender: str, work: Callable[[], T]) -> T:
        """The work must be picklable. Cancelling ends it, even once it has begun."""
        if sender in self.waiting and self.waiting.total() >= MAX_WAITING:
            raise Refusal("rate_limited", "door.busy", seconds=5)
        self.waiting[sender] += 1
        try:
            async with self._turns_of[sender], self._turn:
                return await asyncio.wrap_future(_portal().start_task_soon(_in_worker, work))
        finally:
            self.waiting[sender] -= 1
            if not self.waiting[sender]:
                del self.waiting[sender], self._turns_of[sender]


async def _in_worker(work: Callable[[], T]) -> T:
    to_process.current_default_process_limiter().total_tokens = WORKERS
    try:
        # Anyio would leave a worker behind that is cancelled while it starts.
        with CancelScope(shield=True):
            await to_process.run_sync(os.getpid)
        with fail_after(LONGEST_SECONDS):
            return await to_process.run_sync(_within_memory, work, cancellable=True)
    except Refusal:
        raise
    except Exception as error:
        log.warning("A list or a photo could not be read: %s", type(error).__name__)
        raise Refusal("invalid", "door.unread") from None


def _within_memory(work: Callable[[], T]) -> T:
    """A few kilobytes of a workbook can ask for all of the computer's memory. The worker then ends itself."""
    import psutil

    done = Event()
    worker = psutil.Process()

    def watch() -> None:
        while not done.wait(0.02):
            if worker.memory_info().rss > MOST_MEMORY:
                os._exit(1)

    Thread(target=watch, daemon=True).start()
    try:
        return work()
    finally:
        done.set()


@cache
def _portal() -> BlockingPortal:
    """A second event loop. The server's cannot start processes on Windows, and elsewhere would stall to."""
    # A worker would otherwise import whatever lies in the current folder.
    os.environ["PYTHONSAFEPATH"] = "1"
    running = ExitStack()
    atexit.register(running.close)
    return running.enter_context(start_blocking_portal())

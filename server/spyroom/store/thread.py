"""One thread that works off a queue. An executor would do, but its locks are a tenth of a move's CPU."""

import asyncio
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

T = TypeVar("T")


class WorkThread:
    def __init__(self) -> None:
        self._queue = SimpleQueue[tuple[Callable[[], Any], asyncio.Future[Any]] | None]()
        self._thread = Thread(target=self._work, daemon=True)
        self._thread.start()

    def run(self, work: Callable[[], T]) -> asyncio.Future[T]:
        """The work is done even if its answer is cancelled."""
        answer = asyncio.Future[T]()
        self._queue.put((work, answer))
        return answer

    def stop(self) -> None:
        self._queue.put(None)
        self._thread.join()

    def _work(self) -> None:
        for work, answer in iter(self._queue.get, None):
            try:
                settle = answer.set_result
                outcome = work()
            except Exception as error:
                settle = answer.set_exception
                outcome = error
            answer.get_loop().call_soon_threadsafe(_unless_cancelled, answer, settle, outcome)


def _unless_cancelled(answer: asyncio.Future[Any], settle: Callable[[Any], None], outcome: object) -> None:
    if not answer.cancelled():
        settle(outcome)

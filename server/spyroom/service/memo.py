"""Slow work that a whole crowd asks for at once."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from typing import Generic, TypeVar

T = TypeVar("T")


class Memo(Generic[T]):
    """The newest results. Each is worked out once, and one at a time."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._known: dict[Hashable, T] = {}
        self._turn = asyncio.Lock()

    async def of(self, key: Hashable, work: Callable[[], Awaitable[T]]) -> T:
        if key not in self._known:
            async with self._turn:
                if key not in self._known:
                    self._known[key] = await work()
                    if len(self._known) > self._most:
                        del self._known[next(iter(self._known))]
        return self._known[key]

"""A screen has one slot for its newest frame, and none waits for a slow one."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable

from spyroom.refusal import Refusal
from spyroom.room.credentials import Digest

BEATS_BEFORE_PING = 4
BEATS_BEFORE_DROP = 10

News = str | Refusal
"""A frame, or why the screen may see no more."""
Writer = Callable[[News], Awaitable[None]]


class Couriers:
    """One courier serves the screens in turn, which costs less than a task for each.

    When a slow screen holds it up, another takes over the rest."""

    def __init__(self) -> None:
        self._waiting: deque[Screen] = deque()
        self._couriers: set[asyncio.Task[None]] = set()
        self._bell: asyncio.Future[None] | None = None
        """An idle courier waits for it."""

    def call_at(self, screen: "Screen") -> None:
        """Not at once, so that a command is answered before its view comes."""
        self._waiting.append(screen)
        if len(self._waiting) == 1:
            self._send_one()

    def close(self) -> None:
        self._bell = None
        for courier in self._couriers:
            courier.cancel()

    def _send_one(self) -> None:
        if not self._waiting:
            return
        bell, self._bell = self._bell, None
        if bell:
            bell.set_result(None)
        else:
            courier = asyncio.create_task(self._go_round())
            self._couriers.add(courier)
            courier.add_done_callback(self._couriers.remove)
        # By then the courier has either finished or been held up.
        asyncio.get_running_loop().call_soon(self._send_one)

    async def _go_round(self) -> None:
        loop = asyncio.get_running_loop()
        while True:
            while self._waiting:
                screen = self._waiting.popleft()
                while news := screen.take():
                    await screen.write(news)
            if self._bell:
                return
            self._bell = loop.create_future()
            await self._bell


class Screen:
    __slots__ = (
        "_couriers",
        "_is_over",
        "_is_served",
        "_news",
        "_quiet_beats",
        "drop",
        "role",
        "token",
        "write",
    )

    def __init__(self, token: Digest | None, role: str, write: Writer, couriers: Couriers) -> None:
        self.token = token
        self.role = role
        self.write = write
        self.drop: Callable[[], None] | None = None
        """Called once if the screen stops taking its frames."""
        self._couriers = couriers
        self._news: News | None = None
        self._is_served = self._is_over = False
        self._quiet_beats = 0

    def show(self, news: News) -> None:
        if self._is_over:
            return
        self._news, self._is_over = news, isinstance(news, Refusal)
        if not self._is_served:
            self._is_served = True
            self._couriers.call_at(self)

    def leave(self) -> None:
        self._news, self._is_over = None, True

    def take(self) -> News | None:
        """For the courier, which moves on at None."""
        news, self._news, self._quiet_beats = self._news, None, 0
        self._is_served = news is not None
        return news

    def beat(self, ping: str) -> None:
        self._quiet_beats += 1
        if self._quiet_beats == BEATS_BEFORE_PING and self._news is None:
            self.show(ping)
        elif self._quiet_beats == BEATS_BEFORE_DROP and self.drop:
            self.drop()

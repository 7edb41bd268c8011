"""Keeps the rooms in memory up with what other servers save."""

import asyncio

from spyroom.service.rooms import Rooms

RETRY_SECONDS = 1


class Follower:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms = rooms
        self._changed: dict[str, int] = {}
        self._unsure: set[str] = set()
        """To be read whole, since the store may even have gone back."""
        self._news = asyncio.Event()

    def room_changed(self, code: str, revision: int) -> None:
        if self._rooms.is_behind(code, revision):
            self._changed[code] = revision
            self._news.set()

    def changes_missed(self) -> None:
        self._unsure.update(self._rooms)
        self._news.set()

    async def run(self) -> None:
        while await self._news.wait():
            self._news.clear()
            behind = self._changed | dict.fromkeys(self._unsure)
            self._changed = {}
            self._unsure = set()
            caught_up = await asyncio.gather(*(self._rooms.catch_up(*news) for news in behind.items()))
            if failed := [code for code, done in zip(behind, caught_up, strict=True) if not done]:
                await asyncio.sleep(RETRY_SECONDS)
                self._unsure.update(failed)
                self._news.set()

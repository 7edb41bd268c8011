"""Referees for the rooms. A language takes seconds to load, so that happens in a thread and once."""

import asyncio

from spyroom import referee
from spyroom.referee import Referee
from spyroom.room.room import Room


class Referees:
    def __init__(self) -> None:
        self._loading: dict[tuple[str, ...], asyncio.Task[Referee]] = {}

    async def for_room(self, room: Room) -> Referee:
        loading = self.prepare(room)
        return await asyncio.shield(loading) if loading else Referee(_languages(room))

    def prepare(self, room: Room) -> asyncio.Task[Referee] | None:
        """Begins to load the game's languages, unless they are in memory."""
        languages = _languages(room)
        if referee.is_loaded(languages):
            return None
        if languages not in self._loading:
            task = self._loading[languages] = asyncio.create_task(asyncio.to_thread(Referee, languages))
            task.add_done_callback(lambda _: self._loading.pop(languages))
        return self._loading[languages]

    async def stop(self) -> None:
        tasks = list(self._loading.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


def _languages(room: Room) -> tuple[str, ...]:
    return room.public.play.languages if room.public.play else ()

"""Referees for the rooms. A language takes seconds to load, so that happens in a thread and once."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from spyroom import referee
from spyroom.referee import Referee
from spyroom.room.state.room import Room


class Referees:
    def __init__(self) -> None:
        # One at a time, since each takes memory before another gives way.
        self._thread = ThreadPoolExecutor(1, "referee")
        self._loading: dict[tuple[str, ...], asyncio.Future[Referee]] = {}

    async def for_room(self, room: Room) -> Referee:
        languages = _languages(room)
        return Referee.at_once(languages) or await asyncio.shield(self._load(languages))

    def prepare(self, room: Room) -> None:
        """Begins to load the game's languages while a spymaster thinks, unless they are in memory."""
        play = room.public.play
        if play and play.awaits_clue and not referee.is_loaded(languages := _languages(room)):
            self._load(languages)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _load(self, languages: tuple[str, ...]) -> asyncio.Future[Referee]:
        if languages not in self._loading:
            self._loading[languages] = asyncio.wrap_future(self._thread.submit(Referee, languages))
            self._loading[languages].add_done_callback(lambda _: self._loading.pop(languages))
        return self._loading[languages]


def _languages(room: Room) -> tuple[str, ...]:
    return room.public.play.languages if room.public.play else ()

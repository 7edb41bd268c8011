"""A room's finished games and evenings, which lie in the store until somebody asks for them."""

from collections.abc import Sequence
from itertools import islice

from spyroom.games.party.report import Report, report
from spyroom.refusal import Refusal
from spyroom.room.record.state import Evening, PastGame, Register
from spyroom.room.state.room import Room
from spyroom.service.storage import Storage
from spyroom.store.snapshots import Record

GAMES_AT_ONCE = 50


class Records:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    async def games(
        self, room: Room, *, before: int | None = None, only: int | None = None
    ) -> list[PastGame]:
        """The newest first."""
        newest = room.public.games_played if before is None else min(room.public.games_played, before - 1)
        numbers = [*islice(filter(room.public.has_game, range(newest, 0, -1)), GAMES_AT_ONCE)]
        return await self._read(room, PastGame, numbers if only is None else [only])

    async def evenings(self, room: Room) -> list[Evening]:
        """Those that have ended, the oldest first."""
        return await self._read(room, Evening, range(1, room.public.tonight.number))

    async def report(self, room: Room, number: int | None) -> Report:
        """Without a number it is tonight's."""
        evening = room.public.tonight
        typed = room.secret.typed
        if number not in (None, evening.number):
            numbers = [number or 0]
            evenings = await self._read(room, Evening, numbers)
            registers = await self._read(room, Register, numbers)
            if not evenings:
                raise Refusal("not_found", "school.no_evening")
            evening = evenings[0]
            typed = registers[0].typed if registers else {}
        games = await self._read(room, PastGame, evening.game_numbers)
        return report(room, evening.number, games, typed)

    async def _read(self, room: Room, kind: type[Record], numbers: Sequence[int]) -> list[Record]:
        """With those that are still to be saved."""
        held = {record.number: record for record in room.unfiled if isinstance(record, kind)}
        found = {each.number: each for each in await self._storage.records(room.code, kind, numbers)} | held
        return [found[number] for number in numbers if number in found]

"""A room's finished games and evenings, which lie in the store until somebody asks for them."""

import asyncio
from collections.abc import Sequence
from itertools import islice

from spyroom.games.party.report import Report, report, term_of
from spyroom.refusal import Refusal
from spyroom.room.record.state import Evening, PastGame, Register
from spyroom.room.record.totals import Totals
from spyroom.room.state.room import Room
from spyroom.service.memo import Memo
from spyroom.service.storage import Storage
from spyroom.store.snapshots import Record

GAMES_AT_ONCE = 50
ROOMS_WITH_TOTALS = 8


class Records:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._totals = Memo[tuple[Evening | None, Totals]](ROOMS_WITH_TOTALS)

    async def games(
        self, room: Room, *, before: int | None = None, only: int | None = None, limit: int = GAMES_AT_ONCE
    ) -> list[PastGame]:
        """The newest first."""
        newest = room.public.games_played if before is None else min(room.public.games_played, before - 1)
        numbers = [*islice(filter(room.public.has_game, range(newest, 0, -1)), limit)]
        return await self._read(room, PastGame, numbers if only is None else [only])

    async def evenings(self, room: Room, *, before: int | None, limit: int | None) -> list[Evening]:
        """Those that are worth listing, the newest first."""
        tonight = room.public.tonight
        newest = tonight.number if before is None else min(tonight.number, before - 1)
        numbers = iter(range(newest, 0, -1))
        found: list[Evening] = []
        # Again for as many as have been deleted, or are not worth it.
        while some := [*islice(numbers, None if limit is None else limit - len(found))]:
            found += (each for each in await self._read(room, Evening, some) if each.is_worth_listing)
        return found

    async def totals(self, room: Room) -> Totals:
        """Of the evenings that have ended."""
        # Whatever ends, rewrites or deletes any evening gives the room a new copy of the last one.
        last = room.public.last_evening

        async def add_up() -> tuple[Evening | None, Totals]:
            totals = Totals()
            for evening in await self._read(room, Evening, range(1, room.public.tonight.number)):
                totals = totals.with_evening(evening)
                await asyncio.sleep(0)
            # It is kept, so that no other copy can get its id.
            return last, totals

        _, totals = await self._totals.of((room.code, id(last)), add_up)
        return totals

    async def report(self, room: Room, number: int | None, *, is_term: bool = False) -> Report:
        """Without a number it is tonight's."""
        public = room.public
        number = public.tonight.number if number is None else number
        evenings = await self._read(
            room, Evening, range(1, public.tonight.number + 1) if is_term else [number]
        )
        asked = next((each for each in evenings if each.number == number), None)
        if asked is None:
            raise Refusal("not_found", "school.no_evening")
        evenings = term_of(public, asked, evenings)
        games = await self._read(room, PastGame, [game for each in evenings for game in each.game_numbers])
        registers = await self._read(room, Register, [each.number for each in evenings])
        typed = {who: name for each in registers for who, name in each.typed.items()} | room.secret.typed
        return await asyncio.to_thread(report, public, number, evenings, games, typed)

    async def _read(self, room: Room, kind: type[Record], numbers: Sequence[int]) -> list[Record]:
        """With tonight, and those that are still to be saved."""
        at_hand = (*room.unfiled, room.public.tonight)
        held = {record.number: record for record in at_hand if isinstance(record, kind)}
        stored = await self._storage.records(room.code, kind, (each for each in numbers if each not in held))
        found = {each.number: each for each in stored} | held
        return [found[number] for number in numbers if number in found]

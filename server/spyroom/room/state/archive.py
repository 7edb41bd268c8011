"""All that a room has on record. It is read only for the few changes that reach into the past."""

from collections.abc import Iterable
from typing import Self

from spyroom.room.record.state import Evening, Known, PastGame, Register
from spyroom.values import Frozen, field, replace

Record = PastGame | Evening | Register


class ArchiveWanted(Exception):
    """The change is to be made again, with the room's archive in its context."""


class Archive(Frozen):
    """Each by its number."""

    games: dict[int, PastGame] = field(default_factory=dict)
    evenings: dict[int, Evening] = field(default_factory=dict)
    registers: dict[int, Register] = field(default_factory=dict)

    def with_records(self, records: Iterable[Record]) -> Self:
        games = dict(self.games)
        evenings = dict(self.evenings)
        registers = dict(self.registers)
        for record in records:
            match record:
                case PastGame():
                    games[record.number] = record
                case Evening():
                    evenings[record.number] = record
                case Register():
                    registers[record.number] = record
        return replace(self, games=games, evenings=evenings, registers=registers)

    def without_evening(self, evening: Evening) -> Self:
        return replace(
            self,
            games={number: each for number, each in self.games.items() if number not in evening.game_numbers},
            evenings={number: each for number, each in self.evenings.items() if number != evening.number},
            registers={number: each for number, each in self.registers.items() if number != evening.number},
        )

    def typed(self, who: str) -> str | None:
        return next((each.typed[who] for each in self.registers.values() if who in each.typed), None)

    def known(self, who: str) -> Known | None:
        """As they were last."""
        evenings = (self.evenings[number] for number in sorted(self.evenings, reverse=True))
        return next((evening.people[who] for evening in evenings if who in evening.people), None)

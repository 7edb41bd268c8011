"""What a store promises. It keeps named parts of bytes under a code and a revision, and reads none."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from spyroom.values import Frozen

SWEPT_AT_ONCE = 20


class StoreError(Exception):
    """The store cannot be used just now. The message says why, for the host."""


class Saved(Frozen):
    revision: int
    parts: Mapping[str, bytes]


class Moment(NamedTuple):
    """The time by which deadlines and expiries are stored, and what the computer's date was then."""

    now: float
    date: float


class Listener(Protocol):
    def room_changed(self, code: str, revision: int) -> None:
        """Some server, perhaps this one, has saved this revision."""

    def changes_missed(self) -> None:
        """Any room may have changed without a word."""


class Store(Protocol):
    async def load(self, code: str, known: int = 0) -> Saved | None:
        """The parts written since the known revision; all of them if the store has fallen behind it."""

    async def save(self, code: str, saved: Saved, expires: float) -> bool:
        """Writes the parts at once, if the room stands at the revision before. Revision 1 creates it."""

    async def keep(self, code: str, expires: float) -> None:
        """Puts off a room's expiry."""

    async def sweep(self, now: float) -> list[str]:
        """Deletes a few expired rooms and gives their codes; none once all have gone."""

    async def delete(self, code: str) -> None: ...

    async def set_aside(self, code: str, name: str | None, most: int) -> bool:
        """Lists a room as kept, or with None no longer. False if `most` others are listed already."""

    async def kept(self, count: int) -> list[tuple[str, str]]:
        """The code and name of those that were in use last, the latest first."""

    async def count(self) -> int: ...

    async def add_photo(self, code: str, photo: str, body: bytes, most: int) -> bool:
        """Keeps it until the room is swept. False if there is no such room, or the store holds `most`."""

    async def load_photo(self, photo: str) -> bytes | None: ...

    async def remove_photo(self, code: str, photo: str) -> None: ...

    async def read_clock(self) -> Moment | None:
        """The last moment that was written."""

    async def write_clock(self, moment: Moment) -> None: ...

    async def check(self) -> None:
        """Raises unless a save would work."""

    async def run(self, listener: Listener) -> None:
        """The store's own background work, until it is cancelled."""

    async def close(self) -> None: ...

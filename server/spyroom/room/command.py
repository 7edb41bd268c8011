"""What commands have in common. Each is a class that has its shape, its power and what it does."""

from abc import abstractmethod
from collections.abc import Collection
from typing import ClassVar

from spyroom.refusal import Refusal
from spyroom.room.authority.actors import Actor
from spyroom.room.authority.powers import Power
from spyroom.room.state.fields import Message
from spyroom.room.state.room import Context, Room
from spyroom.values import replace

MAX_TOPICS = 16

Brought = tuple[list[str], dict[str, str]]
"""Words and their backs, as they were sent."""


class Command(Message):
    needs: ClassVar[tuple[Power, ...]]
    """Any one of these powers."""
    asks_referee: ClassVar[bool] = False

    @property
    def list_brought(self) -> Brought | None:
        return None

    def topics(self, actor: Actor) -> list[str]:
        """What it changes, for the commands that come late."""
        return []

    def expect_in_time(self, room: Room, actor: Actor) -> None:
        pass

    @abstractmethod
    def obey(self, room: Room, actor: Actor, context: Context) -> Room: ...


class AtStep(Command):
    """Names the moment in which it was made, so that a late or repeated tap does nothing."""

    step: int

    def expect_in_time(self, room: Room, actor: Actor) -> None:
        if self.step != room.public.step:
            raise Refusal("stale", "play.stale")
        super().expect_in_time(room, actor)


class AtRevision(Command):
    """May name the revision at which it was made, and is stale if one of its topics has changed since."""

    revision: int | None = None

    def topics(self, actor: Actor) -> list[str]:
        return [type(self).__name__]

    def expect_in_time(self, room: Room, actor: Actor) -> None:
        known = room.public.changed_at
        made = self.revision
        # A topic that has been forgotten may have changed as late as the oldest that is remembered.
        forgotten = min(known.values()) if len(known) == MAX_TOPICS else 0
        if made is not None and any(known.get(topic, forgotten) > made for topic in self.topics(actor)):
            raise Refusal("stale", "play.overtaken")


def changing(room: Room, topics: Collection[str]) -> Room:
    """Notes that these change with the revision that is being made."""
    if not topics:
        return room
    earlier = [each for each in room.public.changed_at.items() if each[0] not in topics]
    latest = [*earlier, *((topic, room.revision + 1) for topic in topics)][-MAX_TOPICS:]
    return room.with_public(replace(room.public, changed_at=dict(latest)))

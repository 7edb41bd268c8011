"""A command that is no move names the revision it was made at, and is late if its matter has changed."""

from collections.abc import Collection

from spyroom.game.cards import Team
from spyroom.room.room import Room
from spyroom.values import replace

MAX_REMEMBERED = 16


def seat(team: Team) -> str:
    return f"seat {team}"


def changing(room: Room, matters: Collection[str]) -> Room:
    """Notes that these change with the revision that is being made."""
    if not matters:
        return room
    earlier = [each for each in room.public.changed_at.items() if each[0] not in matters]
    latest = [*earlier, *((matter, room.revision + 1) for matter in matters)][-MAX_REMEMBERED:]
    return room.with_public(replace(room.public, changed_at=dict(latest)))


def changed_since(room: Room, revision: int, matters: Collection[str]) -> bool:
    known = room.public.changed_at
    # A matter that has been forgotten may have changed as late as the oldest that is remembered.
    forgotten = min(known.values()) if len(known) == MAX_REMEMBERED else 0
    return any(known.get(matter, forgotten) > revision for matter in matters)

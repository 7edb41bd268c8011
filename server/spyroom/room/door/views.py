"""What has been asked of the table."""

from typing import NotRequired

from typing_extensions import TypedDict

from spyroom.room.door.state import Request
from spyroom.room.state.public import Public
from spyroom.room.state.room import Room


class RequestView(TypedDict):
    """For a seat or the lead. `player` is who asks."""

    name: str
    deadline: float
    player: str | None


class ComebackView(TypedDict):
    """Somebody says that they are this `player`. Without a `deadline`, waiting does not grant it just now.

    A pupil is named only on the teacher's phone."""

    id: str
    player: str | None
    name: str | None
    deadline: float | None


class KnockView(TypedDict):
    """`name` is only for those who may answer. A teacher's phone is told which `player` has typed it."""

    id: str
    name: str | None
    player: NotRequired[str]


def request_view(request: Request | None) -> RequestView | None:
    if request is None:
        return None
    return {"name": request.name or "", "deadline": request.deadline or 0, "player": request.asker}


def comeback_views(public: Public, *, named: bool = False) -> list[ComebackView]:
    return [
        {
            "id": each.id,
            "player": each.person if named or each.name else None,
            "name": public.people[each.person].name if named else each.name,
            "deadline": each.deadline if each.counting else None,
        }
        for each in public.requests
        if each.person
    ]


def knock_views(room: Room, *, named: bool) -> list[KnockView]:
    return [
        {"id": each.id, "name": room.access.askers[each.id].name if named else None}
        for each in room.public.requests
        if each.kind == "knock"
    ]

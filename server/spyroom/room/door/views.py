"""What has been asked of the table."""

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

    Somebody with a code name is not named."""

    id: str
    player: str | None
    name: str | None
    deadline: float | None


class KnockView(TypedDict):
    """`name` is only for those who may answer."""

    id: str
    name: str | None


def request_view(request: Request | None) -> RequestView | None:
    if request is None:
        return None
    return {"name": request.name or "", "deadline": request.deadline or 0, "player": request.asker}


def comeback_views(public: Public) -> list[ComebackView]:
    return [
        {
            "id": each.id,
            "player": each.person if each.name else None,
            "name": each.name,
            "deadline": each.deadline if each.counting else None,
        }
        for each in public.requests
        if each.person
    ]


def knock_views(room: Room, *, named: bool) -> list[KnockView]:
    return [
        {
            "id": each.id,
            "name": room.access.askers[each.id].name
            if named and not room.public.settings.code_names
            else None,
        }
        for each in room.public.requests
        if each.kind == "knock"
    ]

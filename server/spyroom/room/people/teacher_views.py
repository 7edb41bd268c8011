"""Who the pupils are. It is pushed to the teacher's own phone alone, since a host may be a projector."""

from typing_extensions import TypedDict

from spyroom.room.door.views import ComebackView, KnockView, comeback_views, knock_views
from spyroom.room.people import code_names
from spyroom.room.state.room import Room
from spyroom.spelling import name_key


class NameRequestView(TypedDict):
    """This `player` says that their name is `name`."""

    id: str
    player: str
    name: str


class PupilView(TypedDict):
    name: str
    code_name: str


class TeacherFields(TypedDict, total=False):
    """`pupils` has all who are remembered, by their ids."""

    pupils: dict[str, PupilView]
    name_requests: list[NameRequestView]


class TeacherView(TeacherFields):
    """These two take the place of everybody else's."""

    knocks: list[KnockView]
    comebacks: list[ComebackView]


def teacher_view(room: Room) -> TeacherView:
    people = room.public.people
    return {
        "knocks": _knock_views(room),
        "comebacks": comeback_views(room.public, named=True),
        "pupils": {
            who: {"name": name, "code_name": people[who].name}
            for who, name in room.secret.typed.items()
            if who in people
        },
        "name_requests": [
            {"id": each.id, "player": each.asker or "", "name": room.access.askers[each.id].name or ""}
            for each in room.public.requests
            if each.kind == "name"
        ],
    }


def _knock_views(room: Room) -> list[KnockView]:
    knocks = knock_views(room, named=True)
    pupils = code_names.by_typed_name(room) if knocks else {}
    for knock in knocks:
        if pupil := pupils.get(name_key(knock["name"] or "")):
            knock["player"] = pupil.id
    return knocks

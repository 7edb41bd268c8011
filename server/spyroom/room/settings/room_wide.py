"""What a table sets for its room, whichever game it plays."""

from typing import Literal

from spyroom.room.authority.actors import Actor
from spyroom.room.command import AtRevision
from spyroom.room.state.fields import Name
from spyroom.room.state.room import Context, Room
from spyroom.values import replace


class KeepRoom(AtRevision):
    """Give the room a name, or with null none. A room with a name never expires."""

    needs = ("manage",)

    type: Literal["keep_room"]
    name: Name | None

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        before = room.public.name
        if self.name == before:
            return room
        room = room.with_public(replace(room.public, name=self.name))
        return room.announcing("room_kept" if self.name else "room_unnamed", name=self.name or before)


class Mute(AtRevision):
    """Silence the TV, or give it its sound back."""

    needs = ("run",)

    type: Literal["mute"]
    muted: bool

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        return room.with_public(replace(room.public, muted=self.muted))

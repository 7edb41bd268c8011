"""Answering a whole class at the door with one tap."""

from contextlib import suppress
from typing import Annotated, Literal

from pydantic import Field

from spyroom.refusal import Refusal
from spyroom.room.authority import cases
from spyroom.room.authority.actors import Actor
from spyroom.room.command import Command
from spyroom.room.door import knocks
from spyroom.room.people import comebacks, persons
from spyroom.room.state.room import Context, Room

MOST_AT_ONCE = knocks.MAX_KNOCKS + persons.MAX_PLAYERS


class LetIn(Command):
    """Admit these knocks, and agree to these pupils' comebacks. Those that have lapsed are passed over.

    A comeback for the lead, a holder or a pupil whose device is in use still waits for its own answer."""

    needs = ("answer_knock",)

    type: Literal["let_in"]
    requests: Annotated[list[str], Field(min_length=1, max_length=MOST_AT_ONCE)]

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        asked = [request for request in room.public.requests if request.id in self.requests]
        before = room
        for request in asked:
            if request not in room.public.requests:
                continue
            if request.kind == "knock":
                room = knocks.admit(room, request, context)
            elif (
                request.person
                and cases.may_agree(room.public, actor, request)
                and cases.may_be_let_back(room, room.public.people[request.person], context.connected)
            ):
                with suppress(Refusal):
                    room = comebacks.granted(room, request, context.now)
        if room is before:
            raise Refusal("not_now", "door.own_answers" if asked else "door.not_asked")
        return room

"""Correcting the name that a pupil typed. The class hears nothing of it."""

from typing import Literal

from spyroom.refusal import Refusal
from spyroom.room.authority.actors import Actor
from spyroom.room.command import Command
from spyroom.room.door import asking
from spyroom.room.door.state import Asker, Request
from spyroom.room.people import code_names
from spyroom.room.record import rewriting
from spyroom.room.state.fields import Name
from spyroom.room.state.room import Context, Room


class AskName(Command):
    """Ask the teacher to correct the name that you typed. Only the teacher's own phone shows it."""

    needs = ("play",)

    type: Literal["ask_name"]
    name: Name

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        pupil = actor.expect_person()
        token = room.access.phone_of(pupil.id)
        teacher = room.public.people.get(room.public.trusted_lead or "")
        is_heard = teacher and teacher.presence == "here" and room.public.settings.code_names
        if not (token and pupil.code_name and is_heard):
            raise Refusal("not_now", "school.no_teacher")
        request = Request(kind="name", asker=pupil.id)
        return asking.ask(room.without_requests_of(token), request, Asker(token, name=self.name), context.now)


class CorrectName(Command):
    """Set the name that a pupil typed, in every report. The old name refuses their `ask_name`."""

    needs = ("read_report",)

    type: Literal["correct_name"]
    player: str
    name: Name

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        pupil = room.public.people.get(self.player)
        if pupil is None or pupil.id not in room.secret.typed:
            raise Refusal("invalid", "seats.no_player")
        if (other := code_names.who_typed(room, self.name)) and other != pupil:
            raise Refusal("name_taken", "school.name_known", name=other.name, player=other.id)
        room = room.without_requests(lambda request: request.kind == "name" and request.asker == pupil.id)
        if self.name == room.secret.typed[pupil.id]:
            return room
        past = context.past(room)
        room = rewriting.filing(room, past, rewriting.retyping(past, pupil.id, self.name))
        return code_names.noting(room, pupil, self.name).erasing()

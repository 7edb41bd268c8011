"""The player whose phone runs the table too, for the whole evening and without a key."""

from typing import Literal

from spyroom.refusal import Refusal
from spyroom.room.authority import cases
from spyroom.room.authority.actors import Actor
from spyroom.room.authority.powers import powers
from spyroom.room.command import AtRevision, changing
from spyroom.room.door.state import REQUEST_SECONDS, Request
from spyroom.room.people.state import Person
from spyroom.room.state.room import Context, Room
from spyroom.values import replace

_TOPIC = "lead"


class _AboutLead(AtRevision):
    def topics(self, actor: Actor) -> list[str]:
        return [_TOPIC]


class Lead(_AboutLead):
    """Let a player's phone run the table too, or nobody's."""

    needs = ("run", "take_lead")

    type: Literal["lead"]
    player: str | None

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        cases.expect_may_name_lead(room.public, actor, self.player)
        if self.player is None:
            return hand_to(room, None)
        room = hand_to(room, _with_phone(room, room.public.expect_player(self.player)))
        if actor.role != "host" or room.public.lead_is_trusted:
            return room
        return room.with_public(replace(room.public, lead_is_trusted=True))


class AskLead(_AboutLead):
    """Take the lead in 30 seconds, unless the table refuses."""

    needs = ("choose",)

    type: Literal["ask_lead"]

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        cases.expect_may_ask_for_lead(room.public)
        person = _with_phone(room, actor.expect_person())
        if room.public.request("lead"):
            raise Refusal("not_now", "lead.already_asked")
        if room.public.lead == person.id:
            return room
        request = Request(
            kind="lead", asker=person.id, name=person.name, deadline=context.now + REQUEST_SECONDS
        )
        return room.with_request(request).announcing("lead_asked", name=person.name)


class KeepLead(_AboutLead):
    """Refuse a request for the lead."""

    needs = ("run",)

    type: Literal["keep_lead"]

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        if room.public.request("lead") is None:
            raise Refusal("not_now", "lead.not_asked")
        return _unasked(room).announcing("lead_kept")


def hand_to(room: Room, person: Person | None) -> Room:
    if room.public.lead == (person and person.id):
        return room
    room = _unasked(
        room.with_public(replace(room.public, lead=person.id if person else None, lead_is_trusted=False))
    )
    return room.announcing("lead_changed", name=person.name) if person else room.announcing("lead_cleared")


def to_first_phone(room: Room, arrival: Actor) -> Room:
    is_first = all(each.guest or each.id == arrival.id for each in room.public.players)
    if is_first and "take_lead" in powers(room.public, arrival):
        return changing(hand_to(room, arrival.person), [_TOPIC])
    return room


def at_deadline(room: Room, request: Request) -> Room:
    return hand_to(_unasked(room), room.public.people.get(request.asker or ""))


def _unasked(room: Room) -> Room:
    return room.without_requests(lambda request: request.kind == "lead")


def _with_phone(room: Room, person: Person) -> Person:
    if not room.access.has_phone(person.id):
        raise Refusal("invalid", "lead.needs_phone", name=person.name)
    return person

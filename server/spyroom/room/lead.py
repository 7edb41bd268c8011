"""The player whose phone runs the table too, for the whole evening and without a key."""

from spyroom.refusal import Refusal
from spyroom.room import powers
from spyroom.room.actors import Actor
from spyroom.room.person import Person
from spyroom.room.public import Public, Request
from spyroom.room.room import Room
from spyroom.room.seats import REQUEST_SECONDS
from spyroom.values import replace


def name(room: Room, actor: Actor, player_id: str | None) -> Public:
    public, own = room.public, actor.person and actor.person.id
    if player_id is not None and player_id == own:
        powers.expect(public, actor, "name_lead", "take_lead")
    elif not (player_id is None and own and own == public.lead):
        powers.expect(public, actor, "name_lead")
    person = None if player_id is None else public.expect_player(player_id)
    if person and not room.access.has_phone(person.id):
        raise Refusal("invalid", "lead.needs_phone", name=person.name)
    return hand_to(public, person)


def hand_to(room: Public, person: Person | None) -> Public:
    if room.lead == (person and person.id):
        return room
    room = replace(room, lead=person.id if person else None, lead_request=None)
    return room.announcing("lead_changed", name=person.name) if person else room.announcing("lead_cleared")


def without(room: Public, gone: Person) -> Public:
    if room.lead_request and room.lead_request.player == gone.id:
        room = replace(room, lead_request=None)
    return hand_to(room, None) if room.lead == gone.id else room


def ask_for(room: Room, person: Person, now: float) -> Public:
    public = room.public
    if public.settings.supervised:
        raise Refusal("forbidden", "door.supervised")
    if not room.access.has_phone(person.id):
        raise Refusal("invalid", "lead.needs_phone", name=person.name)
    if public.lead_request:
        raise Refusal("not_now", "lead.already_asked")
    if public.lead == person.id:
        return public
    request = Request(person.id, person.name, now + REQUEST_SECONDS)
    return replace(public, lead_request=request).announcing("lead_asked", name=person.name)


def keep(room: Public) -> Public:
    if room.lead_request is None:
        raise Refusal("not_now", "lead.not_asked")
    return replace(room, lead_request=None).announcing("lead_kept")


def grant(room: Public, request: Request) -> Public:
    return hand_to(replace(room, lead_request=None), room.people.get(request.player or ""))

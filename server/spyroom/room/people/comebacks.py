"""Coming back without a PIN: one request that gives back a person, their seat and their lead."""

from typing import Annotated, Literal

from pydantic import Field

from spyroom.refusal import Refusal
from spyroom.room.authority import cases
from spyroom.room.authority.actors import Actor, expect_unused, identify_arrival, last_owner
from spyroom.room.command import Command, changing
from spyroom.room.door import asking
from spyroom.room.door.state import REQUEST_SECONDS, Asker, Bearer, Request
from spyroom.room.people import code_names, joining, persons, seats
from spyroom.room.people.state import Seat
from spyroom.room.state.credentials import Digest
from spyroom.room.state.fields import Message, Name, OwnToken
from spyroom.room.state.room import Connected, Context, Room
from spyroom.values import replace


class Comeback(Message):
    """`token` will be the person's if this is granted. It may be a watcher's, or their own."""

    known_as: Annotated[Name, Field(alias="as")]
    token: OwnToken | None = None


class AnswerComeback(Command):
    """Agree that somebody is who they say, or refuse."""

    needs = ("run", "play")

    type: Literal["answer_comeback"]
    comeback: str
    agree: bool

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        request = asking.expect_request(room, "comeback", self.comeback)
        cases.expect_may_answer(room.public, actor, request, agree=self.agree)
        if self.agree:
            return granted(room, request, context.now)
        return room.without_requests(lambda each: each is request).announcing(
            "comeback_refused", name=request.name
        )


def ask(room: Room, comeback: Comeback, token: Digest, shown: Digest | None, context: Context) -> Room:
    identify_arrival(room, None, shown, token)
    person = code_names.who_typed(room, comeback.known_as) or persons.expect_known(
        room.public, comeback.known_as
    )
    earlier = last_owner(room, shown)
    if room.access.tokens.get(token) != Bearer(person.id):
        expect_unused(room, token)
    # For a pupil nothing may depend on who it is, or a classmate's name would show which agent they are.
    name = None if person.code_name and person.id != room.public.lead else person.name
    if name:
        cases.expect_knows_no_more(room.public, earlier, person)
        if waiting := next((each for each in room.public.requests if each.person == person.id), None):
            if room.access.askers[waiting.id].token == token:
                return room
            raise Refusal("not_now", "people.already_asked", name=name)
    room = room.without_requests_of(token)
    if sum(each.kind == "comeback" for each in room.public.requests) >= persons.MAX_PLAYERS:
        raise Refusal("rate_limited", "door.many_asking", seconds=REQUEST_SECONDS)
    request = Request(kind="comeback", asker=earlier.id if earlier else None, person=person.id, name=name)
    room = asking.ask(room, request, Asker(token, shown), context.now)
    room = _counting_down(room, room.public.requests[-1], context.connected, context.now)
    return room.announcing("comeback_asked", name=name, by=earlier.name if earlier else None)


def at_deadline(room: Room, request: Request, connected: Connected, now: float) -> Room:
    """Silence must have meant agreement both when the countdown began and now."""
    agreed = request.counting and cases.silence_agrees(room, request, asking.heard_of(room, connected), now)
    if agreed:
        try:
            return granted(room, request, now)
        except Refusal:
            return room.without_requests(lambda each: each is request)
    return _counting_down(room, request, connected, now)


def _counting_down(room: Room, request: Request, connected: Connected, now: float) -> Room:
    """One at a time, since a screen shows only one."""
    is_next = not any(each.person and each.counting and each is not request for each in room.public.requests)
    counting = is_next and cases.silence_agrees(room, request, asking.heard_of(room, connected), now)
    anew = replace(request, deadline=now + REQUEST_SECONDS, counting=counting)
    requests = tuple(anew if each is request else each for each in room.public.requests)
    return room.with_public(replace(room.public, requests=requests))


def granted(room: Room, request: Request, now: float) -> Room:
    """The seat is left without a PIN, so only the new phone can open it, and makes one."""
    asker = room.access.askers[request.id]
    person = room.public.people[request.person or ""]
    earlier = room.public.people.get(request.asker or "")
    team = room.public.seat_of(person)
    cases.expect_knows_no_more(room.public, earlier, person)
    if earlier and earlier.id != person.id:
        # A phone is one person, and whoever it was must not guess at the key that it now gets.
        earlier = earlier.seeing(team) if team and room.public.key_is_secret else earlier
        room = persons.without_hand(room.with_public(room.public.with_person(earlier)), earlier)
        room = room.with_access(room.access.revoking(Bearer(earlier.id)))
    room = joining.moving(room, person, quietly=True)
    room = persons.sign_in(room, person, asker.token, asker.shown, now)
    if team:
        room = room.with_access(room.access.revoking(Bearer(person.id, team)))
        room = changing(seats.with_seat(room, team, Seat(person.id), None), [seats.topic(team)])
    return room.announcing("came_back", name=person.name)

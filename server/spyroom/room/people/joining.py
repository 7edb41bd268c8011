"""Coming into the room, or back into it on another phone where that needs nobody's agreement."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from spyroom.refusal import Refusal
from spyroom.room.authority import cases
from spyroom.room.authority.actors import (
    Actor,
    expect_unused,
    identify,
    identify_arrival,
    insider,
    last_owner,
)
from spyroom.room.people import attendance, code_names, lead, persons, pins, teams
from spyroom.room.people.state import Person, PlaysFor
from spyroom.room.state.credentials import Digest
from spyroom.room.state.fields import Invite, Message, Name, OwnToken
from spyroom.room.state.room import Context, Room
from spyroom.spelling import name_key
from spyroom.values import replace


class NewPlayer(Message):
    """A `name`, or `as` somebody whom the room knows. A repeated `token` joins only once.

    With `if_new`, the name of somebody who is present is refused instead of getting a number.
    With `may_lead`, the room's first phone takes the lead, if it could by the command."""

    name: Name | None = None
    team: PlaysFor | None = None
    known_as: Annotated[Name | None, Field(alias="as")] = None
    token: OwnToken | None = None
    invite: Invite | None = None
    if_new: bool = False
    may_lead: bool = False

    @model_validator(mode="after")
    def _is_somebody(self) -> Self:
        if not (self.known_as or self.name):
            raise Refusal("invalid", "shape.field", field="name", problem="Field required")
        return self


def join(room: Room, arrival: NewPlayer, token: Digest, shown: Digest | None, context: Context) -> Room:
    """`token` will speak for the person. `shown` is what the phone had before, if anything."""
    if (owner := insider(room, token)) and owner.role == "operative":
        return room
    expect_unused(room, token)
    actor = identify_arrival(room, arrival.invite, shown, token)
    earlier = last_owner(room, shown)
    room = attendance.see_act(room, shown, context.now)
    if arrival.known_as:
        person = persons.expect_known(room.public, arrival.known_as)
        cases.expect_may_become(room.public, actor, person, earlier)
        room = room if person.presence == "here" else persons.without_hand(room, person)
        room = moving(room, person, quietly=actor.id == person.id)
    elif pupil := _pupil_let_back(room, arrival, actor, context):
        person = pupil
        cases.expect_knows_no_more(room.public, earlier, person)
        room = moving(persons.without_hand(room, person), person, quietly=True)
    else:
        cases.expect_not_removed(room.public, actor, earlier)
        room, person = _entering(room, arrival, actor, context)
        # A phone that has shown the key sits out under any name.
        room = room.with_public(teams.arriving(room.public, person.seeing(*(earlier.saw if earlier else ()))))
    room = persons.sign_in(room, person, token, shown, context.now)
    return lead.to_first_phone(room, identify(room, token)) if arrival.may_lead else room


def moving(room: Room, person: Person, *, quietly: bool) -> Room:
    public = room.public
    moved = replace(person, presence="here", guest=False)
    if person not in public.players:
        persons.expect_space(public)
        return room.with_public(teams.returning(public, moved))
    room = pins.forget(room.with_public(public.with_person(moved)), [person.id])
    return room if quietly else room.announcing("phone_changed", name=person.name)


def _pupil_let_back(room: Room, arrival: NewPlayer, actor: Actor, context: Context) -> Person | None:
    """Whoever was let in under a pupil's name need not ask a second time."""
    if not actor.admitted_as or name_key(actor.admitted_as) != name_key(arrival.name or ""):
        return None
    pupil = code_names.who_typed(room, actor.admitted_as)
    return pupil if pupil and cases.may_be_let_back(room, pupil, context.connected) else None


def _entering(room: Room, arrival: NewPlayer, actor: Actor, context: Context) -> tuple[Room, Person]:
    name = arrival.name or ""
    if arrival.if_new:
        persons.expect_new(room, name)
    cases.expect_may_enter(room.public, actor)
    persons.expect_space(room.public)
    return persons.enter(room, name, arrival.team, context)

"""Coming into the room, coming back on another phone, and leaving. Each person is in it once."""

from base64 import urlsafe_b64encode
from random import Random
from typing import Annotated, Self

from pydantic import Field, model_validator

from spyroom.refusal import Refusal
from spyroom.room import attendance, lead, powers, seats, teams
from spyroom.room.access import Bearer
from spyroom.room.actors import Actor, farewell, last_owner, recognise
from spyroom.room.credentials import Digest
from spyroom.room.fields import MAX_NAME, Message, Name
from spyroom.room.person import FACES, Person, PlaysFor
from spyroom.room.public import Public
from spyroom.room.room import Context, Room
from spyroom.spelling import name_key, numbered
from spyroom.values import replace

MAX_PLAYERS = 64
MAX_PEOPLE = 200


class NewPlayer(Message):
    """A `name` and a `team`, or `as` somebody whom the room knows. A repeated `token` joins only once."""

    name: Name | None = None
    team: PlaysFor | None = None
    known_as: Annotated[Name | None, Field(alias="as")] = None
    token: Annotated[str, Field(pattern="^[A-Za-z0-9_-]{32,100}$")] | None = None

    @model_validator(mode="after")
    def _is_somebody(self) -> Self:
        for field in () if self.known_as else ("name", "team"):
            if getattr(self, field) is None:
                raise Refusal("invalid", "shape.field", field=field, problem="Field required")
        return self


def join(room: Room, arrival: NewPlayer, token: Digest, shown: Digest | None, context: Context) -> Room:
    """`token` will speak for the person. `shown` is what the phone had before, if anything."""
    if actor := recognise(room, token):
        if actor.role != "operative":
            raise Refusal("invalid", "shape.field", field="token", problem="It is in use")
        return room
    if token in room.access.revoked:
        raise farewell(room, token)
    room = attendance.see_act(room, shown, context.now)
    if arrival.known_as:
        room, person = _moving(room, arrival.known_as, shown)
    else:
        expect_open(room.public)
        room, person = enter(room, arrival.name or "", arrival.team or "both", context)
        # A phone that has shown the key sits out under any name.
        earlier = last_owner(room, shown)
        person = replace(person, seen_key=person.seen_key or bool(earlier and earlier.seen_key))
        room = room.with_public(teams.arriving(room.public, person))
    room = room.with_access(room.access.granting(token, Bearer(person.id)))
    return attendance.see_person(room, person.id, context.now)


def add_guest(room: Room, name: str, team: PlaysFor, context: Context) -> Room:
    if present := player_named(room.public, name):
        raise Refusal("invalid", "people.name_taken", name=present.name)
    _expect_space(room.public)
    room, person = enter(room, name, team, context)
    return room.with_public(teams.arriving(room.public, replace(person, guest=True)))


def enter(room: Room, name: str, team: PlaysFor, context: Context) -> tuple[Room, Person]:
    """Whoever had this name and is gone, or else a new person with a name of their own."""
    name = unused_name(room.public, name)
    if person := _named(room.public, name):
        person = replace(person, name=name, team=team, presence="here", guest=False)
        room = room.with_access(room.access.revoking(Bearer(person.id)))
    else:
        person = Person(
            _new_id(room.public, context.chance), name, team, _rare_face(room.public, context.chance)
        )
        room = _making_room(room)
    room = room.with_public(room.public.with_person(person))
    return attendance.see_person(room, person.id, context.now), person


def set_face(room: Public, actor: Actor, face: int, player_id: str | None) -> Public:
    """One's own, or from the table anybody's."""
    person = actor.expect_person() if player_id is None else room.expect_player(player_id)
    if person != actor.person:
        powers.expect(room, actor, "manage")
    return replace(room, people=room.people | {person.id: replace(person, face=face)})


def admit(room: Public, player_id: str) -> Public:
    person = room.expect_player(player_id)
    return room if person.admitted else room.with_person(replace(person, admitted=True))


def leave(room: Room, person: Person) -> Room:
    if team := room.public.seat_of(person):
        room = seats.empty(room, team, "seat_left")
    room = room.with_public(room.public.announcing_in_game("player_left", person))
    return _without(room, replace(person, presence="left"))


def remove(room: Room, actor: Actor, player_id: str) -> Room:
    person = room.public.expect_player(player_id)
    if team := room.public.seat_of(person):
        powers.expect(room.public, actor, "assign_seats")
        room = seats.empty(room, team)
    return _without(room, replace(person, presence="removed")).announcing("player_removed", name=person.name)


def expect_open(room: Public) -> None:
    if room.closed:
        raise Refusal("forbidden", "door.closed")
    _expect_space(room)


def player_named(room: Public, name: str) -> Person | None:
    person = _named(room, name)
    return person if person in room.players else None


def unused_name(room: Public, name: str) -> str:
    return numbered(name, {name_key(person.name) for person in room.players}, MAX_NAME)


def renamed(room: Public, person: Person, name: str) -> Person:
    others = {name_key(each.name) for each in room.people.values() if each.id != person.id}
    return replace(person, name=numbered(name, others, MAX_NAME))


def _new_id(room: Public, chance: Random) -> str:
    """Short, since a view repeats it for every guess."""
    while (found := urlsafe_b64encode(chance.randbytes(3)).decode()) in room.people:
        pass
    return found


def _rare_face(room: Public, chance: Random) -> int:
    worn = [person.face for person in room.players]
    return min(chance.sample(range(FACES), FACES), key=worn.count)


def _named(room: Public, name: str) -> Person | None:
    wanted = name_key(name)
    return next((person for person in room.people.values() if name_key(person.name) == wanted), None)


def _moving(room: Room, known_as: str, shown: Digest | None) -> tuple[Room, Person]:
    public, actor = room.public, recognise(room, shown)
    person = public.people.get(known_as) or _named(public, known_as)
    if person is None:
        raise Refusal("invalid", "people.unknown", name=known_as)
    # Their own token, which a seat's PIN gives, proves who they are. Anybody else is taken at their word.
    proven = actor is not None and actor.person == person
    if not proven:
        _expect_may_become(public, person, last_owner(room, shown))
        vouched = person.admitted or (actor is not None and "manage" in powers.powers(public, actor))
        if (public.closed or public.settings.supervised) and not vouched and not public.unattended:
            raise Refusal("forbidden", "people.needs_admission", name=person.name)
    moved = replace(person, presence="here", guest=False, admitted=False)
    if person not in public.players:
        _expect_space(public)
        return room.with_public(teams.arriving(public, moved)), moved
    public = public.with_person(moved)
    return room.with_public(public if proven else public.announcing("phone_changed", name=person.name)), moved


def _expect_may_become(room: Public, person: Person, earlier: Person | None) -> None:
    # After a week a PIN is forgotten, and whoever has been away may then come back to ask for their seat.
    if room.seat_of(person) and (person.presence != "away" or room.key_is_secret):
        raise Refusal("forbidden", "people.holds_seat", name=person.name)
    if room.lead == person.id:
        raise Refusal("forbidden", "people.leads", name=person.name)
    if earlier and earlier.seen_key and not person.seen_key:
        raise Refusal("forbidden", "door.seen_key")


def _expect_space(room: Public) -> None:
    if len(room.players) >= MAX_PLAYERS:
        raise Refusal("room_full", "door.full", most=MAX_PLAYERS)


def _without(room: Room, gone: Person) -> Room:
    public = lead.without(
        seats.without_offer(room.public.with_person(replace(gone, admitted=False)), gone), gone
    )
    access = room.access.revoking(Bearer(gone.id)).without_sighting(gone.id)
    return room.with_public(seats.open_if_deserted(public)).with_access(access)


def _making_room(room: Room) -> Room:
    """Forgets the first comer among those who are gone, and last of all one who has seen this key."""
    public = room.public
    if len(public.people) < MAX_PEOPLE:
        return room
    present = {person.id for person in public.players}
    gone = [person for person in public.people.values() if person.id not in present]
    if not gone:
        raise Refusal("room_full", "door.full", most=MAX_PLAYERS)
    forgotten = min(gone, key=lambda person: person.seen_key)
    people = {each: person for each, person in public.people.items() if each != forgotten.id}
    return room.with_public(replace(public, people=people)).with_access(
        room.access.revoking(Bearer(forgotten.id), remember=False)
    )

"""Each person is in a room once, under a name of their own, and speaks through one phone."""

from base64 import urlsafe_b64encode
from collections.abc import Collection
from random import Random

from spyroom.refusal import Refusal
from spyroom.room.door.screens import without_watcher
from spyroom.room.door.state import Bearer
from spyroom.room.people import attendance, code_names, teams
from spyroom.room.people.state import FACES, UNLIKE_FACES, Person, PlaysFor
from spyroom.room.state.credentials import Digest
from spyroom.room.state.fields import MAX_NAME
from spyroom.room.state.public import Public
from spyroom.room.state.room import Context, Room
from spyroom.spelling import name_key, numbered
from spyroom.values import replace

MAX_PLAYERS = 64
MAX_PEOPLE = 200


def enter(room: Room, name: str, team: PlaysFor | None, context: Context) -> tuple[Room, Person]:
    """Whoever had this name and is gone, or else a new person with a name of their own."""
    public = room.public
    typed = name
    new_team = team or teams.smaller_team(public)
    name = numbered(name, {name_key(person.name) for person in public.players}, MAX_NAME)
    if public.settings.code_names:
        expect_new(room, typed)
        face = _rare_face(public, context.chance)
        name = code_names.of_face(face, public.settings.language)
        person = renamed(public, Person(_new_id(room, context.chance), name, new_team, face), name)
        person = replace(person, code_name=True)
        room = code_names.noting(_making_room(room), person, typed)
    elif (known := public.named(name)) and not known.code_name:
        team = team or teams.on_return(public, known)
        person = replace(known, name=name, team=team, presence="here", guest=False)
        room = without_hand(room.with_access(room.access.revoking(Bearer(person.id))), person)
    else:
        person = Person(_new_id(room, context.chance), name, new_team, _rare_face(public, context.chance))
        person = renamed(public, person, name)
        room = _making_room(room)
    room = room.with_public(room.public.with_person(person))
    return attendance.see_person(room, person.id, context.now), person


def without_hand(room: Room, person: Person) -> Room:
    """For somebody whose name or phone is about to be another's."""
    return room.with_public(room.public.changing_game(lambda play: play.without_hand(person.id)))


def sign_in(room: Room, person: Person, token: Digest, shown: Digest | None, now: float) -> Room:
    room = without_watcher(room, token, shown).without_requests_of(token)
    room = room.with_access(room.access.granting(token, Bearer(person.id), shown))
    return attendance.see_person(room, person.id, now)


def expect_known(public: Public, known_as: str) -> Person:
    person = public.people.get(known_as) or public.named(known_as)
    if person is None or person.presence == "erased":
        raise Refusal("invalid", "people.unknown", name=known_as)
    return person


def expect_new(room: Room, name: str) -> None:
    """Under code names it does not say whose the name is."""
    if room.public.settings.code_names:
        if code_names.who_typed(room, name):
            raise Refusal("name_taken", "school.name_taken")
    elif present := room.public.player_named(name):
        raise Refusal("name_taken", "people.name_taken", name=present.name, player=present.id)


def expect_space(public: Public) -> None:
    if len(public.players) >= MAX_PLAYERS:
        raise Refusal("room_full", "door.full", most=MAX_PLAYERS)


def renamed(public: Public, person: Person, name: str) -> Person:
    others = {name_key(each.name) for each in public.people.values() if each.id != person.id}
    return replace(person, name=numbered(name, others, MAX_NAME))


def forget(room: Room, gone: Collection[str]) -> Room:
    """Their results stay on record, under the names that they had."""
    room = room.without_requests(lambda request: request.person in gone)
    for who in gone:
        room = room.with_access(room.access.revoking(Bearer(who), remember=False))
    people = {who: person for who, person in room.public.people.items() if who not in gone}
    return room.with_public(replace(room.public, people=people))


def _new_id(room: Room, chance: Random) -> str:
    """Short, since a view repeats it for every guess, yet long enough for the thousands on a record."""
    taken = {*room.public.people, *room.access.screens}
    while (found := urlsafe_b64encode(chance.randbytes(4)).decode().rstrip("=")) in taken:
        pass
    return found


def _rare_face(public: Public, chance: Random) -> int:
    """If possible, one that nobody who may come back wears either."""
    worn, kept = ([person.face for person in people] for people in (public.players, public.people.values()))
    faces = chance.sample(range(FACES), FACES)
    return min(faces, key=lambda face: (worn.count(face), face in kept, face not in UNLIKE_FACES))


def _making_room(room: Room) -> Room:
    """Forgets a visitor before a regular, and of those whoever has been gone longest."""
    if len(room.public.people) < MAX_PEOPLE:
        return room
    present = {person.id for person in room.public.players}
    gone = [person for person in room.public.people.values() if person.id not in present]
    if not gone:
        raise Refusal("room_full", "door.full", most=MAX_PLAYERS)
    first = min(gone, key=lambda person: (person.seen_key, len(person.evenings), person.evenings[-1:]))
    return forget(room, [first.id])

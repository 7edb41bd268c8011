"""A pupil is called by a name that goes with their face. What they typed is a secret of the report."""

from collections.abc import Collection
from itertools import cycle
from random import Random

from spyroom.refusal import Refusal
from spyroom.room.people.state import FACES, Person
from spyroom.room.state.fields import MAX_NAME
from spyroom.room.state.room import Room
from spyroom.sentences import Sentence, catalogue
from spyroom.spelling import name_key, numbered
from spyroom.values import replace


def of_face(face: int, language: str) -> str:
    animal = catalogue(language).pages["face.names"].split("\n")[face]
    return Sentence("school.code_name", animal=animal).say(language)


def by_typed_name(room: Room) -> dict[str, Person]:
    """By its `name_key`. Of two who typed the same, it is the first."""
    pupils = dict[str, Person]()
    for who, typed in room.secret.typed.items():
        if (person := room.public.people.get(who)) and person.presence != "removed":
            pupils.setdefault(name_key(typed), person)
    return pupils


def who_typed(room: Room, name: str) -> Person | None:
    return by_typed_name(room).get(name_key(name))


def noting(room: Room, person: Person, name: str) -> Room:
    known = {*room.public.people, *room.public.tonight.people}
    typed = {who: each for who, each in room.secret.typed.items() if who in known} | {person.id: name}
    return room.with_secret(replace(room.secret, typed=typed))


def forget(room: Room, those: Collection[str]) -> Room:
    """What they typed."""
    typed = {who: name for who, name in room.secret.typed.items() if who not in those}
    return room.with_secret(replace(room.secret, typed=typed))


def give(room: Room, chance: Random, *, but: str | None) -> Room:
    """To those who came before the code names. Their faces and places change too, or those would tell."""
    public = room.public
    early = [each for each in public.people.values() if each.name and not each.code_name and each.id != but]
    if not early:
        return room
    present = public.players
    taken = {name_key(each.name) for each in public.people.values()}
    worn = {each.face for each in present if each not in early}
    faces = cycle(sorted(chance.sample(range(FACES), FACES), key=worn.__contains__))
    people = dict(public.people)
    for person, face in zip(sorted(early, key=lambda each: each not in present), faces, strict=False):
        name = numbered(of_face(face, public.settings.language), taken, MAX_NAME)
        taken.add(name_key(name))
        people[person.id] = replace(person, name=name, face=face, code_name=True, own_face=person.face)
        public = public.without_news_of(person.name)
    people = {who: people[who] for who in chance.sample(list(people), len(people))}
    typed = room.secret.typed | {person.id: person.name for person in early}
    room = room.with_public(replace(public, people=people)).with_secret(replace(room.secret, typed=typed))
    return room.without_requests(lambda request: request.name)


def take_back(room: Room) -> Room:
    """From those who came before them. The others were told that only a teacher would see their names."""
    for person in room.public.people.values():
        if person.own_face is not None and person.id in room.secret.typed:
            taken = {name_key(each.name) for each in room.public.people.values()}
            name = numbered(room.secret.typed[person.id], taken, MAX_NAME)
            own = replace(person, name=name, face=person.own_face, code_name=False, own_face=None)
            room = forget(room.with_public(room.public.with_person(own)), [person.id])
    return room


def expect_own_name(person: Person) -> None:
    if person.code_name:
        raise Refusal("not_now", "school.for_good", name=person.name)

"""A pupil is called by a name that goes with their face. What they typed is a secret of the report."""

from spyroom.refusal import Refusal
from spyroom.room.state.person import Person
from spyroom.room.state.room import Room
from spyroom.sentences import Sentence, catalogue
from spyroom.spelling import name_key
from spyroom.values import replace


def of_face(face: int, language: str) -> str:
    animal = catalogue(language).pages["face.names"].split("\n")[face]
    return Sentence("school.code_name", animal=animal).say(language)


def who_typed(room: Room, name: str) -> Person | None:
    people = (
        room.public.people.get(who)
        for who, typed in room.secret.typed.items()
        if name_key(typed) == name_key(name)
    )
    return next((person for person in people if person and person.presence != "removed"), None)


def noting(room: Room, person: Person, name: str) -> Room:
    known = {*room.public.people, *room.public.tonight.people}
    typed = {who: each for who, each in room.secret.typed.items() if who in known} | {person.id: name}
    return room.with_secret(replace(room.secret, typed=typed))


def expect_own_name(person: Person) -> None:
    if person.code_name:
        raise Refusal("not_now", "school.for_good", name=person.name)

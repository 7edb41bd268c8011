"""Whom a correction can be about. A host or a teacher reaches everybody who is on record."""

from spyroom.refusal import Refusal
from spyroom.room.authority.actors import Actor
from spyroom.room.authority.powers import may_amend
from spyroom.room.people.state import Person
from spyroom.room.state.public import Public
from spyroom.room.state.room import Context, Room


def expect_person(room: Room, actor: Actor, who: str, context: Context) -> Person:
    """Somebody whom the room has forgotten is not among its `people`."""
    if not may_amend(room.public, actor):
        return room.public.expect_player(who)
    if (person := room.public.people.get(who)) and person.presence != "erased":
        return person
    if known := context.past(room).known(who):
        return Person(who, known.name, "both", known.face, "left")
    raise Refusal("invalid", "seats.no_player")


def named_in_game(public: Public) -> set[str | None]:
    """The room must not forget these while its game is there."""
    if public.play is None:
        return set()
    return {*public.play.named, *(person.id for person in public.people.values() if person.saw)}

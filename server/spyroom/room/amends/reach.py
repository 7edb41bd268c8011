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


def named_on_the_table(public: Public) -> set[str | None]:
    """The room must not forget these while that game is there."""
    if public.play is None:
        return set(public.party.scores if public.party else ())
    guessers = {guess.by for turn in public.play.board.history for guess in turn.guesses}
    return guessers | {person.id for person in public.people.values() if person.saw}

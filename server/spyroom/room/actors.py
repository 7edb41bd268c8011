"""Who is behind a token, or what became of it."""

from typing import Literal

from spyroom.game.cards import Team
from spyroom.refusal import Refusal
from spyroom.room.credentials import Digest
from spyroom.room.person import Person
from spyroom.room.room import Room
from spyroom.values import Frozen

Role = Literal["watcher", "host", "operative", "spymaster"]


class Actor(Frozen):
    role: Role
    person: Person | None = None
    seat: Team | None = None
    """The seat that this token opens, and whose view it gets."""

    def expect_person(self) -> Person:
        if self.person is None:
            raise Refusal("forbidden", "door.player_only")
        return self.person

    def expect_seat(self) -> Team:
        if self.seat is None:
            raise Refusal("forbidden", "door.spymaster_only")
        return self.seat


WATCHER, HOST = Actor("watcher"), Actor("host")


def recognise(room: Room, token: Digest | None) -> Actor | None:
    if token is None:
        return WATCHER
    if bearer := room.access.tokens.get(token):
        return Actor(
            "spymaster" if bearer.seat else "operative", room.public.people[bearer.person], bearer.seat
        )
    return HOST if token == room.access.host else None


def identify(room: Room, token: Digest | None) -> Actor:
    actor = recognise(room, token)
    if actor is None:
        raise farewell(room, token)
    return actor


def identify_member(room: Room, token: Digest | None) -> Actor:
    if token is None:
        raise Refusal("bad_token", "door.no_token")
    return identify(room, token)


def last_owner(room: Room, token: Digest | None) -> Person | None:
    """Whom the token speaks for, or did until it was revoked."""
    bearer = token and (room.access.tokens.get(token) or room.access.revoked.get(token))
    return room.public.people.get(bearer.person) if bearer else None


def farewell(room: Room, token: Digest | None) -> Refusal:
    """Why a token no longer holds, told from how things stand now, however long its phone has slept."""
    person = last_owner(room, token)
    if token is None or person is None:
        return Refusal("bad_token", "door.bad_token")
    seat = room.access.revoked[token].seat
    if person.presence == "removed":
        return Refusal("bad_token", "farewell.removed")
    if seat is None:
        left = person.presence == "left"
        return Refusal("bad_token", "farewell.left" if left else "farewell.other_phone", name=person.name)
    holder, team = room.public.holder(seat), room.public.settings.name_of(seat)
    if holder is None:
        return Refusal("bad_token", "farewell.seat_emptied")
    if holder.id == person.id:
        return Refusal("bad_token", "farewell.seat_moved")
    return Refusal("bad_token", "farewell.seat_taken", name=holder.name, team=team)

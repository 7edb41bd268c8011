"""Sitting down, or opening a seat again by its PIN. Nobody sees the key without the table being told."""

import math
from typing import Annotated

from pydantic import Field

from spyroom.game.cards import Team
from spyroom.refusal import Refusal
from spyroom.room import attendance, matters, people, play, seats
from spyroom.room.access import Bearer
from spyroom.room.actors import Actor, identify
from spyroom.room.announcements import Kind
from spyroom.room.credentials import Digest, PinHash
from spyroom.room.fields import MAX_NAME, Message, Name, Pin
from spyroom.room.person import Person
from spyroom.room.public import Public, Seat
from spyroom.room.room import Context, Room
from spyroom.spelling import name_key
from spyroom.values import replace

TRIES_BEFORE_LOCK = 5
FIRST_LOCK_SECONDS = 30
LONGEST_LOCK_SECONDS = 15 * 60


class SeatClaim(Message):
    """The PIN alone opens a seat for its holder. With `pass_and_play`, giving a clue revokes the token.

    `as` is the id of whoever sits down. No PIN is tried if somebody else holds the seat."""

    name: Name | None = None
    pin: Pin
    pass_and_play: bool = False
    known_as: Annotated[str | None, Field(alias="as")] = None


class WrongPin(Refusal):
    """The one refusal that changes a room: the try is counted."""

    def __init__(self, counted: Room, key: str, **details: object) -> None:
        super().__init__("wrong_pin", key, **details)
        self.counted = counted


def take(
    room: Room, team: Team, claim: SeatClaim, token: Digest, shown: Digest | None, context: Context
) -> Room:
    room = attendance.see_act(room, shown, context.now)
    actor, seat, holder = identify(room, shown), seats.in_use(room.public, team), room.public.holder(team)
    if holder and claim.known_as not in (None, holder.id):
        raise Refusal("not_now", "seats.taken_by", name=holder.name)
    _check_pin(room, team, claim.pin, context.now)
    room, sitter = _sitter(room, team, actor, claim, context)
    if room.public.seat_of(sitter) not in (None, team):
        raise Refusal("not_now", "seats.leave_first", name=sitter.name)
    if not seat.has_pin:
        _expect_may_sit(room.public, seat, actor, sitter)

    kind: Kind = "seat_moved" if holder else "seat_taken"
    if holder and holder.id != sitter.id:
        room = seats.unseat(room, team)
    elif holder and claim.pass_and_play:
        kind = "seat_opened"
    plays_for = "both" if sitter.team == "both" else team
    sitter = replace(sitter, team=plays_for, presence="here", seen_key=room.public.play is not None)
    taken = Seat(sitter.id, has_pin=True)
    if claim.pass_and_play:
        taken = replace(taken, device="borrowed" if actor.person else "passed")
    public = seats.without_offer(room.public, sitter).with_person(sitter).with_seat(team, taken)
    pin = room.access.pins.get(team) or PinHash.of(claim.pin, context.chance)
    access = room.access.granting(token, Bearer(sitter.id, team)).with_pin(team, pin)
    room = room.with_public(public.announcing(kind, team, sitter.name)).with_access(access)
    room = attendance.see_person(matters.changing(room, [matters.seat(team)]), sitter.id, context.now)
    return play.settle_clock(room, context.now)


def lock_seconds(seat: Seat) -> int:
    return min(FIRST_LOCK_SECONDS << max(0, seat.wrong_pins - TRIES_BEFORE_LOCK), LONGEST_LOCK_SECONDS)


def _check_pin(room: Room, team: Team, pin: str, now: float) -> None:
    seat, kept = room.public.seats[team], room.access.pins.get(team)
    if seat.locked_until is not None and now < seat.locked_until:
        raise Refusal("pin_locked", "seats.locked", seconds=math.ceil(seat.locked_until - now))
    if kept is None or kept.matches(pin):
        return
    seat = replace(seat, wrong_pins=seat.wrong_pins + 1)
    if (left := TRIES_BEFORE_LOCK - seat.wrong_pins) > 0:
        raise WrongPin(room.with_public(room.public.with_seat(team, seat)), "seats.wrong_pin", count=left)
    seconds = lock_seconds(seat)
    locked = room.public.with_seat(team, replace(seat, locked_until=now + seconds))
    raise WrongPin(
        room.with_public(locked.announcing("seat_locked", team)), "seats.wrong_and_locked", seconds=seconds
    )


def _sitter(room: Room, team: Team, actor: Actor, claim: SeatClaim, context: Context) -> tuple[Room, Person]:
    public, name, holder = room.public, claim.name, room.public.holder(team)
    if claim.known_as is not None:
        person = public.expect_player(claim.known_as)
        if person not in (actor.person, holder):
            _expect_may_lend(public, team, actor, person)
        return room, person
    if holder and (name is None or name_key(name) == name_key(holder.name)):
        return room, holder
    if actor.person:
        return room, people.renamed(public, actor.person, name) if name else actor.person
    if name is None:
        raise Refusal("invalid", "shape.name", longest=MAX_NAME)
    known = people.player_named(public, name)
    if claim.pass_and_play and known and not room.access.has_phone(known.id):
        return room, known
    # The host, and whoever knew the PIN, is let in even when the room is closed or full.
    if not (public.seats[team].has_pin or actor.role == "host"):
        people.expect_open(public)
    return people.enter(room, name, team, context)


def _expect_may_lend(room: Public, team: Team, actor: Actor, person: Person) -> None:
    """A guesser who could seat somebody else in mid-game could look at the key in their name."""
    guest_may = person.guest and (actor.role == "host" or not room.key_is_secret)
    if actor.role == "watcher" or not (guest_may or room.seats[team].offered == person.id):
        raise Refusal("forbidden", "seats.not_offered", name=person.name)


def _expect_may_sit(room: Public, seat: Seat, actor: Actor, sitter: Person) -> None:
    strict = room.settings.supervised and not room.unattended and actor.role != "host"
    if strict and seat.offered != sitter.id and (seat.offered or room.key_is_secret):
        raise Refusal("forbidden", "door.supervised")

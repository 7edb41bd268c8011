"""Trying a PIN, and the one that a guest keeps for the evening, since no phone keeps it for them."""

import math
from collections.abc import Iterable, Mapping
from random import Random

from spyroom.cards import TEAMS, Team
from spyroom.refusal import Refusal
from spyroom.room.people.state import Seat
from spyroom.room.state.credentials import PinHash
from spyroom.room.state.room import Room
from spyroom.values import replace

TRIES_BEFORE_LOCK = 5
FIRST_LOCK_SECONDS = 30
LONGEST_LOCK_SECONDS = 15 * 60


class WrongPin(Refusal):
    """The one refusal that changes a room: the try is counted."""

    def __init__(self, counted: Room, key: str, **details: object) -> None:
        super().__init__("wrong_pin", key, **details)
        self.counted = counted


def expect_given(pin: str | None) -> str:
    if pin is None:
        raise Refusal("invalid", "shape.pin")
    return pin


def check(room: Room, team: Team, kept: PinHash, pin: str | None, now: float) -> None:
    """A wrong one counts against this seat."""
    seat = room.public.seats[team]
    pin = expect_given(pin)
    if seat.locked_until is not None and now < seat.locked_until:
        raise Refusal("pin_locked", "seats.locked", seconds=math.ceil(seat.locked_until - now))
    if kept.matches(pin):
        return
    seat = replace(seat, wrong_pins=seat.wrong_pins + 1)
    if (left := TRIES_BEFORE_LOCK - seat.wrong_pins) > 0:
        raise WrongPin(room.with_public(room.public.with_seat(team, seat)), "seats.wrong_pin", count=left)
    seconds = lock_seconds(seat)
    locked = room.public.with_seat(team, replace(seat, locked_until=now + seconds))
    raise WrongPin(
        room.with_public(locked.announcing("seat_locked", team)), "seats.wrong_and_locked", seconds=seconds
    )


def lock_seconds(seat: Seat) -> int:
    return min(FIRST_LOCK_SECONDS << max(0, seat.wrong_pins - TRIES_BEFORE_LOCK), LONGEST_LOCK_SECONDS)


def keep(room: Room, guest: str, pin: PinHash) -> Room:
    room = room.with_public(room.public.with_person(replace(room.public.people[guest], has_pin=True)))
    return room.with_access(replace(room.access, guest_pins=room.access.guest_pins | {guest: pin}))


def choose(room: Room, chosen: Mapping[str, str], chance: Random) -> Room:
    """Only for seated guests who need one, so that nobody's PIN is replaced or chosen ahead of them."""
    for holder in filter(None, map(room.public.holder, TEAMS)):
        if holder.id in chosen and room.public.needs_pin(holder):
            room = keep(room, holder.id, PinHash.of(chosen[holder.id], chance))
    return room


def forget(room: Room, those: Iterable[str | None]) -> Room:
    """A seat has a copy, which lasts for as long as its game does."""
    forgotten = room.access.guest_pins.keys() & those
    if not forgotten:
        return room
    people = {who: replace(room.public.people[who], has_pin=False) for who in forgotten}
    kept = {who: pin for who, pin in room.access.guest_pins.items() if who not in forgotten}
    room = room.with_public(replace(room.public, people=room.public.people | people))
    return room.with_access(replace(room.access, guest_pins=kept))

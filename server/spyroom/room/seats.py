"""The spymasters' seats, as the table keeps them. Taking one is in `claims`."""

from random import Random

from spyroom.game.cards import Team
from spyroom.refusal import Refusal
from spyroom.room.access import Bearer
from spyroom.room.announcements import Kind
from spyroom.room.credentials import PinHash
from spyroom.room.person import Person
from spyroom.room.public import Public, Request, Seat
from spyroom.room.room import Room
from spyroom.room.teams import close_room
from spyroom.values import replace

REQUEST_SECONDS = 30


def in_use(room: Public, team: Team) -> Seat:
    if team not in room.mode.seats:
        raise Refusal("invalid", "seats.not_in_mode")
    return room.seats[team]


def set_pin(room: Room, team: Team, pin: str, chance: Random) -> Room:
    seat = _free(room.public, team)
    public = room.public.with_seat(team, Seat(offered=seat.offered, has_pin=True)).announcing("pin_set", team)
    return room.with_public(public).with_access(room.access.with_pin(team, PinHash.of(pin, chance)))


def offer(room: Room, team: Team, player_id: str) -> Room:
    """In the lobby the holder makes way."""
    person, seat = room.public.expect_player(player_id), in_use(room.public, team)
    if person.id in (seat.holder, seat.offered):
        return room
    if room.public.seat_of(person):
        raise Refusal("not_now", "seats.leave_first", name=person.name)
    if room.public.play:
        _free(room.public, team)
    room = empty(room, team) if seat.has_pin else room
    public = without_offer(room.public, person).with_seat(team, Seat(offered=person.id))
    return room.with_public(public.announcing("seat_offered", team, person.name))


def without_offer(room: Public, person: Person) -> Public:
    for team, seat in room.seats.items():
        if seat.offered == person.id:
            room = room.with_seat(team, replace(seat, offered=None))
    return room


def empty(room: Room, team: Team, kind: Kind = "seat_emptied") -> Room:
    if room.public.seats[team] == Seat():
        return room
    holder = room.public.holder(team)
    room = unseat(room, team)
    public = room.public.with_seat(team, Seat()).announcing(kind, team, holder.name if holder else None)
    public = open_if_deserted(public) if holder else public
    return room.with_public(public).with_access(room.access.with_pin(team, None))


def unseat(room: Room, team: Team) -> Room:
    """Somebody who came straight to the seat, with no phone of their own in the room, goes with it."""
    public, holder = room.public, room.public.holder(team)
    if holder is None:
        return room
    if (play := public.play) and play.undo and team in play.undo.agreed:
        public = replace(public, play=replace(play, undo=replace(play.undo, agreed=())))
    access = room.access.revoking(Bearer(holder.id, team))
    if not (holder.guest or access.has_phone(holder.id)):
        public = public.with_person(replace(holder, presence="left"))
        access = access.without_sighting(holder.id)
    return room.with_public(public).with_access(access)


def hand_back(room: Room, team: Team) -> Room:
    bearer = Bearer(room.public.seats[team].holder or "", team)
    return room.with_access(room.access.revoking(bearer, remember=False))


def hand_back_shared(room: Room) -> Room:
    """A borrowed or passed device is about to go to the guessers, so it must hold no key."""
    for team, seat in room.public.seats.items():
        if seat.device != "own":
            room = hand_back(room, team)
    return room


def ask_for(room: Public, team: Team, person: Person, now: float) -> Public:
    seat = in_use(room, team)
    if not seat.has_pin:
        raise Refusal("not_now", "seats.free")
    if seat.request:
        raise Refusal("not_now", "seats.already_asked")
    request = Request(person.id, person.name, now + REQUEST_SECONDS)
    return room.with_seat(team, replace(seat, request=request)).announcing("seat_asked", team, person.name)


def keep(room: Public, team: Team) -> Public:
    seat = in_use(room, team)
    if seat.request is None:
        raise Refusal("not_now", "seats.not_asked")
    return room.with_seat(team, replace(seat, request=None)).announcing("seat_kept", team)


def open_if_deserted(room: Public) -> Public:
    # Otherwise only the TV could let anybody back in.
    return room if any(not person.guest for person in room.players) else close_room(room, closed=False)


def _free(room: Public, team: Team) -> Seat:
    seat = in_use(room, team)
    if seat.holder:
        raise Refusal("not_now", "seats.taken")
    return seat

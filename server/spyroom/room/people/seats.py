"""The spymasters' seats, as the table keeps them. Taking one is in `sitting`."""

from typing import ClassVar, Literal

from spyroom.cards import Team
from spyroom.refusal import Refusal
from spyroom.room.authority.actors import Actor
from spyroom.room.authority.powers import Power
from spyroom.room.command import AtRevision, Command
from spyroom.room.door.state import REQUEST_SECONDS, Bearer, Request
from spyroom.room.people import pins
from spyroom.room.people.state import Person, Seat
from spyroom.room.state.announcements import Kind
from spyroom.room.state.credentials import PinHash
from spyroom.room.state.fields import Pin
from spyroom.room.state.public import Public
from spyroom.room.state.room import Context, Room
from spyroom.values import replace


class _AboutSeat(AtRevision):
    needs: ClassVar[tuple[Power, ...]] = ("assign_seats",)

    team: Team

    def topics(self, actor: Actor) -> list[str]:
        return [topic(self.team)]


class SetPin(_AboutSeat):
    """Set the PIN of an empty seat beforehand. Whoever sits down with it then has one of their own."""

    type: Literal["set_pin"]
    pin: Pin

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        offered = _without_holder(room.public, self.team).offered
        room = with_seat(room, self.team, Seat(offered=offered), PinHash.of(self.pin, context.chance))
        return room.announcing("pin_set", self.team)


class EmptySeat(_AboutSeat):
    """Empty a seat at once, and forget its PIN. With `player`, only while that player holds it."""

    type: Literal["empty_seat"]
    player: str | None = None

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        is_meant = self.player in (None, room.public.seats[self.team].holder)
        return take_away(room, self.team) if is_meant else room


class OfferSeat(_AboutSeat):
    """Ask a player to take a seat. In the lobby its holder makes way."""

    type: Literal["offer_seat"]
    player: str

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        person = room.public.expect_player(self.player)
        seat = in_use(room.public, self.team)
        if person.id in (seat.holder, seat.offered):
            return room
        if room.public.seat_of(person):
            raise Refusal("not_now", "seats.leave_first", name=person.name)
        if room.public.in_game:
            _without_holder(room.public, self.team)
        room = room if seat.is_free else empty(room, self.team)
        public = without_offer(room.public, person).with_seat(self.team, Seat(offered=person.id))
        return room.with_public(public.announcing("seat_offered", self.team, person.name))


class AskSeat(_AboutSeat):
    """Have a seat emptied in 30 seconds, unless its holder or the table refuses."""

    needs = ("choose",)

    type: Literal["ask_seat"]

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        if in_use(room.public, self.team).is_free:
            raise Refusal("not_now", "seats.free")
        if room.public.request("seat", self.team):
            raise Refusal("not_now", "seats.already_asked")
        deadline = context.now + REQUEST_SECONDS
        request = Request(kind="seat", team=self.team, asker=actor.id, name=actor.name, deadline=deadline)
        return room.with_request(request).announcing("seat_asked", self.team, actor.name)


class KeepSeat(_AboutSeat):
    """Refuse a request to empty a seat."""

    needs = ("run", "hold_seat")

    type: Literal["keep_seat"]

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        in_use(room.public, self.team)
        if room.public.request("seat", self.team) is None:
            raise Refusal("not_now", "seats.not_asked")
        return _unasked(room, self.team).announcing("seat_kept", self.team)


class LeaveSeat(Command):
    """Give up your seat."""

    needs = ("hold_seat",)

    type: Literal["leave_seat"]

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        return empty(room, actor.expect_seat(), "seat_left")


class HandBack(Command):
    """Revoke the seat's token but keep its holder and PIN, so that a shared device holds no key."""

    needs = ("hold_seat",)

    type: Literal["hand_back"]

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        return _hand_back(room, actor.expect_seat())


def topic(team: Team) -> str:
    return f"seat {team}"


def in_use(public: Public, team: Team) -> Seat:
    if team not in public.mode.seats:
        raise Refusal("invalid", "seats.not_in_mode")
    return public.seats[team]


def with_seat(room: Room, team: Team, seat: Seat, pin: PinHash | None) -> Room:
    """A request was for the seat as it stood, so it goes."""
    room = room.with_public(room.public.with_seat(team, replace(seat, has_pin=pin is not None)))
    return _unasked(room.with_access(room.access.with_pin(team, pin)), team)


def without_offer(public: Public, person: Person) -> Public:
    for team, seat in public.seats.items():
        if seat.offered == person.id:
            public = public.with_seat(team, replace(seat, offered=None))
    return public


def empty(room: Room, team: Team, kind: Kind = "seat_emptied") -> Room:
    if room.public.seats[team] == Seat():
        return _unasked(room, team)
    holder = room.public.holder(team)
    return vacate(room, team).announcing(kind, team, holder.name if holder else None)


def take_away(room: Room, team: Team) -> Room:
    """A guest loses their PIN with it, which is the way out for one who has forgotten it."""
    return empty(pins.forget(room, [room.public.seats[team].holder]), team)


def vacate(room: Room, team: Team) -> Room:
    return with_seat(unseat(room, team), team, Seat(), None)


def give(room: Room, team: Team, person: Person) -> Room:
    """A guest brings their PIN. A phone makes one when it next appears."""
    pin = room.access.guest_pins.get(person.id)
    return with_seat(room, team, Seat(person.id, shared=person.guest), pin)


def renew(room: Room) -> Room:
    """Between games: no seat waits for somebody who is away, and a guest's has the PIN that they have now."""
    for team, seat in room.public.seats.items():
        holder = room.public.holder(team)
        if holder and holder.is_away:
            room = vacate(room, team)
        elif holder and holder.guest and holder.has_pin != seat.has_pin:
            room = give(_hand_back(room, team), team, holder)
    return room


def unseat(room: Room, team: Team) -> Room:
    """Somebody who came straight to the seat, with no phone of their own in the room, goes with it."""
    public = room.public
    holder = room.public.holder(team)
    if holder is None:
        return room
    public = public.changing_game(lambda play: play.without_holder(team))
    room = room.with_public(public).with_access(room.access.revoking(Bearer(holder.id, team)))
    if holder.guest or room.access.has_phone(holder.id):
        return room
    room = room.with_public(public.with_person(replace(holder, presence="left")))
    room = room.with_access(room.access.without_sighting(holder.id))
    return room.without_requests(lambda request: request.asker == holder.id)


def hand_back_shared(room: Room) -> Room:
    """A borrowed or passed device is about to go to somebody else, so it must hold no key."""
    for team, seat in room.public.seats.items():
        if seat.shared:
            room = _hand_back(room, team)
    return room


def _hand_back(room: Room, team: Team) -> Room:
    bearer = Bearer(room.public.seats[team].holder or "", team)
    return room.with_access(room.access.revoking(bearer, remember=False))


def _unasked(room: Room, team: Team) -> Room:
    return room.without_requests(lambda request: request.team == team)


def _without_holder(public: Public, team: Team) -> Seat:
    seat = in_use(public, team)
    if seat.holder:
        raise Refusal("not_now", "seats.taken")
    return seat

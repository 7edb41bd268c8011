"""Sitting down, or opening a seat again by its PIN. Nobody sees the key without the table being told."""

from typing import Annotated

from pydantic import Field

from spyroom.cards import Team
from spyroom.refusal import Refusal
from spyroom.room.authority import cases
from spyroom.room.authority.actors import Actor, farewell, identify_arrival, insider
from spyroom.room.command import changing
from spyroom.room.door.state import FIRST_HOST, Bearer
from spyroom.room.people import attendance, persons, pins, seats
from spyroom.room.people.state import Person, Seat
from spyroom.room.state.announcements import Kind
from spyroom.room.state.credentials import Digest, PinHash
from spyroom.room.state.fields import MAX_NAME, Invite, Message, Name, Pin
from spyroom.room.state.public import Public
from spyroom.room.state.room import Context, Room
from spyroom.spelling import name_key
from spyroom.values import replace


class SeatClaim(Message):
    """The PIN alone opens a seat for its holder. With `pass_and_play`, giving a clue revokes the token.

    `as` is the id of whoever sits down. No PIN is tried if somebody else holds the seat.
    `new_pin` takes the place of `pin`. One that the table set is always replaced.
    Only a guest at a table without `pins` needs none."""

    name: Name | None = None
    pin: Pin | None = None
    new_pin: Pin | None = None
    pass_and_play: bool = False
    known_as: Annotated[str | None, Field(alias="as")] = None
    invite: Invite | None = None
    if_new: bool = False


def take(
    room: Room,
    team: Team,
    claim: SeatClaim,
    token: Digest,
    shown: Digest | None,
    made_pin: str,
    context: Context,
) -> Room:
    """`made_pin` is for somebody who sits down with the table's PIN and brings none of their own."""
    if shown and not (insider(room, shown) or room.access.is_asking(shown)):
        raise farewell(room, shown)
    room = attendance.see_act(room, shown, context.now)
    actor = identify_arrival(room, claim.invite, shown)
    before = seats.in_use(room.public, team)
    room, sitter = _let_through(room, team, actor, claim, context)

    behind_curtain = sitter.guest and not room.public.settings.pins
    shared = claim.pass_and_play or behind_curtain
    pin = None if behind_curtain else PinHash.of(_own_pin(before, claim, made_pin), context.chance)
    room = seats.with_seat(_sitting(room, team, sitter), team, Seat(sitter.id, shared), pin)
    chooses = claim.new_pin or not before.has_pin or before.holder != sitter.id
    if pin and sitter.guest and chooses:
        room = pins.keep(room, sitter.id, pin)

    room = room.with_access(room.access.granting(token, Bearer(sitter.id, team), shown))
    room = _passing(room, actor) if shared else _on_own_phone(room, sitter, actor, shown, context.now)
    if kind := _news(room.public, team, before, actor, claim):
        room = room.announcing(kind, team, sitter.name, by=actor.name)
    room = attendance.see_person(changing(room, [seats.topic(team)]), sitter.id, context.now)
    return context.games.of(room.public).settle(room, context)


def _let_through(
    room: Room, team: Team, actor: Actor, claim: SeatClaim, context: Context
) -> tuple[Room, Person]:
    """Who sits down, once they have given every PIN that it takes."""
    holder = room.public.holder(team)
    if holder and claim.known_as not in (None, holder.id):
        raise Refusal("not_now", "seats.taken_by", name=holder.name)
    cases.expect_may_open(room.public, team, actor, lent=claim.pass_and_play)
    if kept := room.access.pins.get(team):
        pins.check(room, team, kept, claim.pin, context.now)
    room, sitter = _sitter(room, team, actor, claim, context)
    if room.public.seat_of(sitter) not in (None, team):
        raise Refusal("not_now", "seats.leave_first", name=sitter.name)
    cases.expect_may_sit(room.public, team, actor, sitter)
    if sitter.has_pin and not cases.is_wanted(room.public, team, actor, sitter):
        pins.check(room, team, room.access.guest_pins[sitter.id], claim.pin, context.now)
    return room, sitter


def _sitting(room: Room, team: Team, sitter: Person) -> Room:
    if room.public.seats[team].holder != sitter.id:
        room = seats.unseat(room, team)
        room = room.with_public(room.public.changing_game(lambda play: play.with_new_holder()))
    public = room.public
    sitter = sitter.sitting_for(team, public.mode.seats)
    if public.in_game:
        takes_over = not sitter.saw and public.phase != "over"
        sitter = replace(sitter.seeing(team), games_as_spymaster=sitter.games_as_spymaster + takes_over)
    return room.with_public(seats.without_offer(public, sitter).with_person(sitter))


def _passing(room: Room, actor: Actor) -> Room:
    """A borrowed phone is its owner's again afterwards. Any other device is the whole table's."""
    if actor.person:
        return room
    return room.with_access(room.access.passing(actor.screen if actor.role == "host" else FIRST_HOST))


def _on_own_phone(room: Room, sitter: Person, actor: Actor, shown: Digest | None, now: float) -> Room:
    if shown and actor.role == "watcher" and actor.screen:
        # As their phone's token it stays good if this answer is lost, and goes when they do.
        return persons.sign_in(room, sitter, shown, None, now)
    return room.without_requests_of(shown) if shown else room


def _news(public: Public, team: Team, before: Seat, actor: Actor, claim: SeatClaim) -> Kind | None:
    seat = public.seats[team]
    # That they were seated has been announced, and a new PIN on the same phone is nobody's business.
    only_a_pin = not before.has_pin or (actor.seat and claim.new_pin and not before.shared)
    if actor.id == seat.holder == before.holder and only_a_pin:
        return None
    if before.holder is None or not (before.has_pin or public.in_game):
        return "seat_taken"
    return "seat_opened" if seat.shared and seat.holder == before.holder else "seat_moved"


def _own_pin(seat: Seat, claim: SeatClaim, made_pin: str) -> str:
    """Whoever set a PIN for the table must not open the key with it later."""
    if seat.holder or not seat.has_pin:
        return claim.new_pin or pins.expect_given(claim.pin)
    if claim.new_pin == claim.pin:
        raise Refusal("invalid", "seats.same_pin")
    return claim.new_pin or made_pin


def _under_name(room: Room, person: Person, name: str | None) -> tuple[Room, Person]:
    renamed = persons.renamed(room.public, person, name) if name and not person.code_name else person
    if renamed == person:
        return room, person
    return room.announcing("player_renamed", name=renamed.name, by=person.name, was=person.name), renamed


def _sitter(room: Room, team: Team, actor: Actor, claim: SeatClaim, context: Context) -> tuple[Room, Person]:
    public = room.public
    name = claim.name
    holder = room.public.holder(team)
    if claim.known_as is not None:
        person = public.expect_player(claim.known_as)
        if person not in (actor.person, holder):
            cases.expect_may_lend(public, team, actor, person)
        return room, person
    if holder and (name is None or name_key(name) == name_key(holder.name)):
        return room, holder
    if actor.person:
        return _under_name(room, actor.person, name)
    if name is None:
        raise Refusal("invalid", "shape.name", longest=MAX_NAME)
    known = public.player_named(name)
    if claim.pass_and_play and known and not room.access.has_phone(known.id):
        return room, known
    if claim.if_new:
        persons.expect_new(room, name)
    # The host, and whoever knew the PIN, is let in even when the room is closed or full.
    if not (public.seats[team].has_pin or actor.role == "host"):
        cases.expect_may_enter(public, actor)
        persons.expect_space(public)
    return persons.enter(room, name, team, context)

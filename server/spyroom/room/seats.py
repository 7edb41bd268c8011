"""The spymasters' seats. Nobody sees the key without the table being told."""

import math
from dataclasses import replace
from random import Random

from spyroom.game.cards import Team
from spyroom.refusal import Refusal
from spyroom.room.actors import Actor, Host, Operative, Spymaster
from spyroom.room.announcements import Kind
from spyroom.room.credentials import Digest, PinHash
from spyroom.room.fields import MAX_NAME, Message, Name, Pin
from spyroom.room.players import close_room, new_id, newcomer
from spyroom.room.room import Context, Player, Room, Seat, SeatRequest
from spyroom.spelling import fold

TRIES_BEFORE_LOCK = 5
FIRST_LOCK_SECONDS = 30
LONGEST_LOCK_SECONDS = 15 * 60
REQUEST_SECONDS = 30


class SeatClaim(Message):
    """The PIN alone opens a seat for its holder. With `pass_and_play`, giving a clue revokes the token."""

    name: Name | None = None
    pin: Pin
    pass_and_play: bool = False


class WrongPin(Refusal):
    """The one refusal that changes a room: the try is counted."""

    def __init__(self, counted: Room, key: str, **details: object) -> None:
        super().__init__("wrong_pin", key, **details)
        self.counted = counted


def take(room: Room, team: Team, actor: Actor, claim: SeatClaim, token: Digest, context: Context) -> Room:
    seat = _seat(room, team)
    holder = room.player(seat.holder)
    _check_pin(room, team, claim.pin, context.now)
    taker = _taker(room, team, actor, claim.name, context.chance)
    if room.seat_of(taker) not in (None, team):
        raise Refusal("not_now", "seats.leave_first")
    kind: Kind = "seat_taken"
    if holder and holder.id == taker.id:
        kind = "seat_opened" if claim.pass_and_play else "seat_moved"
    elif holder:
        room, kind = _unseat(room, team, holder), "seat_moved"
    pin = seat.pin or PinHash.of(claim.pin, context.chance)
    plays_for = "both" if taker.team == "both" else team
    return (
        room.with_player(replace(taker, team=plays_for, seen_key=room.table is not None))
        .with_seat(team, Seat(taker.id, token, pin, pass_and_play=claim.pass_and_play))
        .announcing(kind, team, taker.name)
    )


def set_pin(room: Room, team: Team, pin: str, chance: Random) -> Room:
    if _seat(room, team).holder:
        raise Refusal("not_now", "seats.taken")
    return room.with_seat(team, Seat(pin=PinHash.of(pin, chance))).announcing("pin_set", team)


def empty(room: Room, team: Team, kind: Kind = "seat_emptied") -> Room:
    if room.seats[team] == Seat():
        return room
    holder = room.player(room.seats[team].holder)
    if holder:
        room = _unseat(room, team, holder)
    room = room.with_seat(team, Seat()).announcing(kind, team, holder.name if holder else None)
    return _open_if_deserted(room) if holder else room


def hand_back(room: Room, team: Team) -> Room:
    return room.with_seat(team, replace(room.seats[team], token=None))


def ask_for(room: Room, team: Team, player: Player, now: float) -> Room:
    seat = _seat(room, team)
    if seat.pin is None:
        raise Refusal("not_now", "seats.free")
    if seat.request:
        raise Refusal("not_now", "seats.already_asked")
    request = SeatRequest(player.name, now + REQUEST_SECONDS)
    return room.with_seat(team, replace(seat, request=request)).announcing("seat_asked", team, player.name)


def keep(room: Room, team: Team) -> Room:
    seat = _seat(room, team)
    if seat.request is None:
        raise Refusal("not_now", "seats.not_asked")
    return room.with_seat(team, replace(seat, request=None)).announcing("seat_kept", team)


def leave_room(room: Room, player: Player, kind: Kind = "seat_left") -> Room:
    if team := room.seat_of(player):
        room = empty(room, team, kind)
    return _open_if_deserted(room.without_player(player))


def remove_player(room: Room, player_id: str) -> Room:
    player = room.player(player_id)
    if player is None:
        raise Refusal("invalid", "seats.no_player")
    return leave_room(room, player, "seat_emptied").announcing("player_removed", name=player.name)


def _seat(room: Room, team: Team) -> Seat:
    if team not in room.mode.seats:
        raise Refusal("invalid", "seats.not_in_mode")
    return room.seats[team]


def _check_pin(room: Room, team: Team, pin: str, now: float) -> None:
    seat = room.seats[team]
    if seat.locked_until is not None and now < seat.locked_until:
        raise Refusal("pin_locked", "seats.locked", seconds=math.ceil(seat.locked_until - now))
    if seat.pin is None or seat.pin.matches(pin):
        return
    seat = replace(seat, wrong_pins=seat.wrong_pins + 1)
    if seat.wrong_pins < TRIES_BEFORE_LOCK:
        raise WrongPin(
            room.with_seat(team, seat), "seats.wrong_pin", count=TRIES_BEFORE_LOCK - seat.wrong_pins
        )
    seconds = min(FIRST_LOCK_SECONDS << (seat.wrong_pins - TRIES_BEFORE_LOCK), LONGEST_LOCK_SECONDS)
    locked = room.with_seat(team, replace(seat, locked_until=now + seconds)).announcing("seat_locked", team)
    raise WrongPin(locked, "seats.wrong_and_locked", seconds=seconds)


def _taker(room: Room, team: Team, actor: Actor, name: str | None, chance: Random) -> Player:
    if isinstance(actor, Operative | Spymaster):
        return replace(actor.player, name=name or actor.player.name)
    seat = room.seats[team]
    holder = room.player(seat.holder)
    if holder and (name is None or fold(name) == fold(holder.name)):
        return holder
    if name is None:
        raise Refusal("invalid", "shape.name", longest=MAX_NAME)
    # The host, and whoever knew the PIN, is let in even when the room is closed or full.
    if seat.pin or isinstance(actor, Host):
        return Player(new_id(chance), name, team, None)
    return newcomer(room, name, team, None, chance)


def _unseat(room: Room, team: Team, holder: Player) -> Room:
    if room.undo and team in room.undo.agreed:
        room = replace(room, undo=replace(room.undo, agreed=()))
    return room if holder.token else room.without_player(holder)


def _open_if_deserted(room: Room) -> Room:
    # Otherwise only the TV could let anybody back in.
    return room if room.players else close_room(room, closed=False)

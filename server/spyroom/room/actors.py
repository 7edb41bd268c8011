"""Who is behind a token."""

from dataclasses import dataclass
from typing import Literal

from spyroom.game.cards import Team
from spyroom.refusal import Refusal
from spyroom.room.credentials import Digest, same
from spyroom.room.room import Player, Room


@dataclass(frozen=True, slots=True)
class Watcher:
    role: Literal["watcher"] = "watcher"


@dataclass(frozen=True, slots=True)
class Host:
    role: Literal["host"] = "host"


@dataclass(frozen=True, slots=True)
class Operative:
    player: Player
    role: Literal["operative"] = "operative"


@dataclass(frozen=True, slots=True)
class Spymaster:
    player: Player
    seat: Team
    role: Literal["spymaster"] = "spymaster"


Actor = Watcher | Host | Operative | Spymaster


def recognise(room: Room, token: Digest | None) -> Actor | None:
    if token is None:
        return Watcher()
    if same(room.host, token):
        return Host()
    for team, seat in room.seats.items():
        if same(seat.token, token) and (holder := room.player(seat.holder)):
            return Spymaster(holder, team)
    for player in room.players:
        if same(player.token, token):
            return Operative(player)
    return None


def identify(room: Room, token: Digest | None) -> Actor:
    actor = recognise(room, token)
    if actor is None:
        raise Refusal("bad_token", "door.bad_token")
    return actor


def identify_member(room: Room, token: Digest | None) -> Host | Operative | Spymaster:
    actor = identify(room, token)
    if isinstance(actor, Watcher):
        raise Refusal("bad_token", "door.no_token")
    return actor


def audience(actor: Actor | None) -> Team | None:
    """The seat whose view this actor gets, or None for the public one."""
    return actor.seat if isinstance(actor, Spymaster) else None


def audiences(room: Room) -> dict[Digest | None, Team | None]:
    """The audience of every token that holds, for screens that have already shown theirs."""
    public = dict.fromkeys([None, room.host, *(player.token for player in room.players)])
    return public | {seat.token: team for team, seat in room.seats.items() if seat.token}


def as_spymaster(actor: Actor) -> Spymaster:
    if not isinstance(actor, Spymaster):
        raise Refusal("forbidden", "door.spymaster_only")
    return actor


def as_operative(actor: Actor) -> Operative:
    if not isinstance(actor, Operative):
        raise Refusal("forbidden", "door.operative_only")
    return actor


def as_player(actor: Actor) -> Operative | Spymaster:
    if not isinstance(actor, Operative | Spymaster):
        raise Refusal("forbidden", "door.player_only")
    return actor


def as_table(actor: Actor) -> Host | Spymaster:
    if not isinstance(actor, Host | Spymaster):
        raise Refusal("forbidden", "door.table_only")
    return actor


def as_guesser(actor: Actor) -> Actor:
    if isinstance(actor, Operative) and actor.player.seen_key:
        raise Refusal("forbidden", "door.seen_key")
    return actor

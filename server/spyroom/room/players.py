"""Joining a room, and who plays for which team."""

from dataclasses import replace
from random import Random

from spyroom.game.cards import Team
from spyroom.refusal import Refusal
from spyroom.room.credentials import Digest
from spyroom.room.room import Player, PlaysFor, PublicRoom, Room

MAX_PLAYERS = 64


def newcomer(room: Room, name: str, team: PlaysFor, token: Digest | None, chance: Random) -> Player:
    if room.closed:
        raise Refusal("forbidden", "door.closed")
    if len(room.players) >= MAX_PLAYERS:
        raise Refusal("room_full", "door.full", most=MAX_PLAYERS)
    return Player(new_id(chance), name, team, token)


def new_id(chance: Random) -> str:
    return chance.randbytes(5).hex()


def sides_of(room: PublicRoom, player: Player) -> tuple[Team, ...]:
    """Where there is only one team, everybody is on it. A spymaster plays for their seat alone."""
    seats = room.mode.seats
    if player.team != "both":
        return seats if len(seats) == 1 else (player.team,)
    return (seat,) if (seat := room.seat_of(player)) else seats


def change_team(room: Room, player: Player, team: PlaysFor) -> Room:
    if room.seat_of(player):
        raise Refusal("not_now", "seats.leave_first")
    return room.with_player(replace(player, team=team))


def shuffle_teams(room: Room, chance: Random) -> Room:
    if room.table:
        raise Refusal("not_now", "lobby.only")
    operatives = [player for player in room.players if not room.seat_of(player)]
    teams = chance.sample(room.mode.seats, len(room.mode.seats))
    for place, player in enumerate(chance.sample(operatives, len(operatives))):
        room = room.with_player(replace(player, team=teams[place % len(teams)]))
    return room.announcing("teams_shuffled")


def close_room(room: Room, *, closed: bool) -> Room:
    if closed == room.closed:
        return room
    return replace(room, closed=closed).announcing("room_closed" if closed else "room_opened")


def next_spymasters(room: PublicRoom) -> dict[Team, str]:
    """For each empty seat after a game, whoever of that team has been spymaster least."""
    suggested: dict[Team, str] = {}
    if room.table or not room.last_starter:
        return suggested
    waiting = sorted(room.players, key=lambda player: player.games_as_spymaster)
    for team in room.mode.seats:
        free = (
            player for player in waiting if not room.seat_of(player) and player.id not in suggested.values()
        )
        first = next((player for player in free if team in sides_of(room, player)), None)
        if first and room.seats[team].holder is None:
            suggested[team] = first.id
    return suggested

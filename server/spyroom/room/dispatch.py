"""The one way in which commands and the passing of time change a room."""

from dataclasses import replace
from typing import assert_never

from spyroom.game.table import Clue
from spyroom.refusal import Refusal
from spyroom.room import clues, lobby, play, players, seats
from spyroom.room.actors import Actor, as_operative, as_player, as_spymaster
from spyroom.room.commands import Command, Stepped
from spyroom.room.room import Context, Room


def apply(room: Room, actor: Actor, command: Command, context: Context) -> Room:
    """Tests the role and the step here; each move then tests the turn, the phase and its own rule."""
    type(command).role(actor)
    if isinstance(command, Stepped) and command.step != room.step:
        raise Refusal("stale", "play.stale")
    now = context.now
    match command.type:
        case "guess":
            return play.guess(room, actor, command.card, command.side, now)
        case "point":
            return play.point(room, as_operative(actor), command.card)
        case "end_turn":
            return play.end_turn(room, actor, now)
        case "clue":
            clue = Clue(command.word, command.number)
            return clues.give(room, as_spymaster(actor), clue, now, ask=command.ask)
        case "answer":
            return clues.answer(room, as_spymaster(actor), now, allow=command.allow)
        case "withdraw":
            return clues.withdraw(room, as_spymaster(actor), now)
        case "challenge":
            return clues.challenge(room, as_spymaster(actor), command.ruling, now)
        case "cover":
            return play.cover(room, as_spymaster(actor), command.card, now)
        case "undo":
            return play.undo(room, as_spymaster(actor), now, agree=command.agree)
        case "pause":
            return play.pause(room, now, paused=command.paused)
        case "show_key":
            return play.show_key(room, as_spymaster(actor))
        case "configure":
            return lobby.configure(room, command.settings, context)
        case "start":
            return lobby.start(room, context)
        case "next_game":
            return lobby.next_game(room, keep_spymasters=command.keep_spymasters)
        case "reset_series":
            return lobby.reset_series(room)
        case "mute":
            return replace(room, muted=command.muted)
        case "set_pin":
            return seats.set_pin(room, command.team, command.pin, context.chance)
        case "empty_seat":
            return seats.empty(room, command.team)
        case "ask_seat":
            return seats.ask_for(room, command.team, as_player(actor).player, now)
        case "keep_seat":
            return seats.keep(room, command.team)
        case "leave_seat":
            return seats.empty(room, as_spymaster(actor).seat, "seat_left")
        case "hand_back":
            return seats.hand_back(room, as_spymaster(actor).seat)
        case "close_room":
            return players.close_room(room, closed=command.closed)
        case "change_team":
            return players.change_team(room, as_player(actor).player, command.team)
        case "leave":
            return seats.leave_room(room, as_player(actor).player)
        case "remove_player":
            return seats.remove_player(room, command.player)
        case "shuffle_teams":
            return players.shuffle_teams(room, context.chance)
        case _:
            assert_never(command)


def next_deadline(room: Room) -> float | None:
    deadlines = [seat.request.deadline for seat in room.seats.values() if seat.request]
    if (turn_ends := play.turn_deadline(room)) is not None:
        deadlines.append(turn_ends)
    return min(deadlines, default=None)


def pass_time(room: Room, now: float) -> Room:
    """The room once its due deadlines have fired; the very same room if none is due."""
    for team, seat in room.seats.items():
        if seat.request and seat.request.deadline <= now:
            room = seats.empty(room, team)
    turn_ends = play.turn_deadline(room)
    return play.time_out(room, now) if turn_ends is not None and turn_ends <= now else room

"""The one way in which commands change a room."""

from typing import assert_never

from spyroom.game.board import Clue
from spyroom.refusal import Refusal
from spyroom.room import (
    attendance,
    clues,
    lead,
    lobby,
    matters,
    people,
    play,
    powers,
    seats,
    shelf,
    shows,
    teams,
)
from spyroom.room.actors import Actor, identify_member
from spyroom.room.commands import Command, Dated, Stepped
from spyroom.room.credentials import Digest
from spyroom.room.public import Public
from spyroom.room.room import Context, Room
from spyroom.values import replace


def apply(room: Room, token: Digest | None, command: Command, context: Context) -> Room:
    """Tests the token, the power and the moment here; a move then tests its turn, phase and rule."""
    room = attendance.see_act(room, token, context.now)
    actor = identify_member(room, token)
    powers.expect(room.public, actor, *command.needs)
    if isinstance(command, Stepped) and command.step != room.public.step:
        raise Refusal("stale", "play.stale")
    touched = []
    if isinstance(command, Dated):
        touched = command.matters(actor)
        if command.revision is not None and matters.changed_since(room, command.revision, touched):
            raise Refusal("stale", "play.overtaken")
    changed = _obey(room, actor, command, context)
    changed = room.with_public(changed) if isinstance(changed, Public) else changed
    return room if changed is room else play.settle_clock(matters.changing(changed, touched), context.now)


def _obey(room: Room, actor: Actor, command: Command, context: Context) -> Room | Public:
    """The room, or its public part where the command needs no more."""
    public, now = room.public, context.now
    match command.type:
        case "guess":
            return play.guess(room, actor, command.card, command.side, now)
        case "point":
            return play.point(room, actor, command.card)
        case "end_turn":
            return play.end_turn(room, actor, now)
        case "clue":
            clue = Clue(command.word, command.number)
            return clues.give(room, actor.expect_seat(), clue, command.meant or (), context, ask=command.ask)
        case "answer":
            return clues.answer(room, actor.expect_seat(), now, allow=command.allow)
        case "withdraw":
            return clues.withdraw(room, actor.expect_seat(), now)
        case "challenge":
            return clues.challenge(room, actor.expect_seat(), command.ruling, now)
        case "cover":
            return play.cover(room, actor.expect_seat(), command.card, now)
        case "undo":
            return play.undo(room, actor, now, agree=command.agree)
        case "pause":
            return play.pause(room, paused=command.paused)
        case "show_key":
            return play.show_key(room, actor)
        case "replay":
            return shows.replay(room, actor, command.game, command.line)
        case "lesson":
            return shows.lesson(public, actor, now)
        case "end_evening":
            return shows.end_evening(public)
        case "stop_show":
            return shows.stop(public, actor)
        case "set_face":
            return people.set_face(public, actor, command.face, command.player)
        case "configure":
            return lobby.configure(room, actor, command.settings, context)
        case "start":
            return lobby.start(room, context)
        case "next_game":
            return lobby.next_game(room, actor, keep_spymasters=command.keep_spymasters)
        case "reset_series":
            return lobby.reset_series(public)
        case "keep_room":
            return lobby.keep_room(public, command.name)
        case "save_list":
            return shelf.save(room, command.name, context.listed.words, overwrite=command.replace)
        case "delete_list":
            return shelf.delete(room, command.name)
        case "mute":
            return replace(public, muted=command.muted)
        case "set_pin":
            return seats.set_pin(room, command.team, command.pin, context.chance)
        case "empty_seat":
            meant = command.player in (None, public.seats[command.team].holder)
            return seats.empty(room, command.team) if meant else room
        case "offer_seat":
            return seats.offer(room, command.team, command.player)
        case "ask_seat":
            return seats.ask_for(public, command.team, actor.expect_person(), now)
        case "keep_seat":
            return seats.keep(public, command.team)
        case "leave_seat":
            return seats.empty(room, actor.expect_seat(), "seat_left")
        case "hand_back":
            return seats.hand_back(room, actor.expect_seat())
        case "close_room":
            return teams.close_room(public, closed=command.closed)
        case "change_team":
            return teams.change_team(public, actor.expect_person(), command.team)
        case "move_player":
            return teams.change_team(public, public.expect_player(command.player), command.team)
        case "shuffle_teams":
            return teams.shuffle(public, context.chance)
        case "add_guest":
            return people.add_guest(room, command.name, command.team, context)
        case "admit":
            return people.admit(public, command.player)
        case "leave":
            return people.leave(room, actor.expect_person())
        case "remove_player":
            return people.remove(room, actor, command.player)
        case "lead":
            return lead.name(room, actor, command.player)
        case "ask_lead":
            return lead.ask_for(room, actor.expect_person(), now)
        case "keep_lead":
            return lead.keep(public)
        case _:
            assert_never(command)

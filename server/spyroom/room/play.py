"""Moves in a room: whose turn it is, and what a move does to the step, the series, the clock and undo."""

from dataclasses import replace

from spyroom.game.cards import Team
from spyroom.game.game import Game
from spyroom.game.series import Series
from spyroom.game.table import Clue, Table
from spyroom.refusal import Refusal
from spyroom.room import clock
from spyroom.room.actors import Actor, Operative, Spymaster
from spyroom.room.players import sides_of
from spyroom.room.room import Room, Undo


def moved(room: Room, game: Game, now: float) -> Room:
    """The room after a player's move has led to this game."""
    return _played(_awake(room), game.table, now)


def confer(room: Room, asked: Clue | None, now: float) -> Room:
    """The room after the spymasters begin or stop conferring, which leaves the table as it is."""
    return _stepped(_awake(room), room.game.table, room.series, now, undo=None, asked=asked)


def expect_turn(room: Room, seat: Team, team: Team) -> None:
    if seat != team and room.phase != "over":
        raise Refusal("forbidden", "play.not_your_turn", team=room.settings.name_of(team))


def guess(room: Room, actor: Actor, card: int, named: Team | None, now: float) -> Room:
    side, *others = _guessing_sides(room, actor, named)
    if others and room.phase == "guess":
        raise Refusal("invalid", "play.name_side")
    return moved(room, room.game.guess(side, card), now)


def end_turn(room: Room, actor: Actor, now: float) -> Room:
    _guessing_sides(room, actor)
    return moved(room, room.game.end_turn(), now)


def point(room: Room, operative: Operative, card: int | None) -> Room:
    if card is None:
        return room.without_pointer(operative.player)
    sides = _guessing_sides(room, operative)
    unmarked = [side for side in sides if not room.game.table.is_marked(card, side)]
    room.game.check_guess((unmarked or sides)[0], card)
    return replace(room, pointing=room.pointing | {operative.player.id: card})


def cover(room: Room, spymaster: Spymaster, card: int | None, now: float) -> Room:
    expect_turn(room, spymaster.seat, room.game.table.turn)
    room = moved(room, room.game.cover(card), now)
    if card is None:
        return room.announcing("cover_declined", spymaster.seat)
    return room.announcing("cover_taken", spymaster.seat, room.game.table.words[card])


def undo(room: Room, spymaster: Spymaster, now: float, *, agree: bool) -> Room:
    back = room.undo
    if back is None:
        raise Refusal("not_now", "play.nothing_to_undo")
    if not agree:
        if not back.agreed:
            raise Refusal("not_now", "play.no_undo_asked")
        return replace(room, undo=replace(back, agreed=())).announcing("undo_refused", spymaster.seat)
    if spymaster.seat in back.agreed:
        return room
    agreed = (*back.agreed, spymaster.seat)
    if len(agreed) < len(room.mode.seats):
        return replace(room, undo=replace(back, agreed=agreed)).announcing("undo_asked", spymaster.seat)
    return _stepped(_awake(room), back.table, back.series, now, undo=None).announcing("undone")


def show_key(room: Room, spymaster: Spymaster) -> Room:
    if room.game.table.phase != "over":
        raise Refusal("not_now", "play.key_after_game")
    if room.key_shown:
        return room
    return replace(room, key_shown=True, undo=None).announcing("key_shown", spymaster.seat)


def pause(room: Room, now: float, *, paused: bool) -> Room:
    if room.clock is None:
        raise Refusal("not_now", "play.no_clock")
    if room.clock.paused == ("table" if paused else None):
        return room
    quiet_turns = min(room.clock.quiet_turns, 1)
    changed = replace(room.clock, paused="table" if paused else None, quiet_turns=quiet_turns)
    table = room.game.table
    following = clock.follow(changed, room.settings.timer, table, table, conferring=room.conferring, now=now)
    return replace(room, clock=following).announcing("clock_paused" if paused else "clock_resumed")


def turn_deadline(room: Room) -> float | None:
    enforced = room.settings.timer is not None and room.settings.timer.enforced
    return room.clock.deadline if room.clock and enforced else None


def time_out(room: Room, now: float) -> Room:
    game = room.game
    room = replace(room, clock=room.clock and room.clock.after_timeout())
    room = _played(room, game.time_out().table, now).announcing("time_up", game.table.turn)
    return room.announcing("clock_idle") if room.clock and room.clock.paused == "idle" else room


def _awake(room: Room) -> Room:
    return replace(room, clock=room.clock.after_move()) if room.clock else room


def _played(room: Room, table: Table, now: float) -> Room:
    series = room.mode.score(room.series, table) if table.result else room.series
    return _stepped(room, table, series, now, undo=Undo(room.game.table, room.series))


def _stepped(
    room: Room, table: Table, series: Series, now: float, *, undo: Undo | None, asked: Clue | None = None
) -> Room:
    before, conferring = room.game.table, asked is not None
    same_clue = table.phase == "guess" and table.turn_number == before.turn_number
    return replace(
        room,
        step=room.step + 1,
        table=table,
        series=series,
        undo=undo,
        asked=asked,
        conferring=conferring,
        pointing={who: card for who, card in room.pointing.items() if same_clue and not table.covered[card]},
        clock=clock.follow(room.clock, room.settings.timer, before, table, conferring=conferring, now=now),
    )


def _guessing_sides(room: Room, actor: Actor, named: Team | None = None) -> list[Team]:
    """The sides for which this actor guesses now: at least one, and two only in sudden death."""
    guessers = room.mode.guessers(room.game.table)
    if room.phase == "over":
        raise Refusal("not_now", "play.in_over")
    own = sides_of(room, actor.player) if isinstance(actor, Operative | Spymaster) else guessers
    sides = [side for side in guessers if side in own and named in (None, side)]
    if not sides:
        raise Refusal("forbidden", "play.not_your_turn", team=room.settings.name_of(guessers[0]))
    return sides

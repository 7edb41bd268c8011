"""Moves in a room: whose turn it is, and what a move does to the step, the series, the clock and undo."""

from spyroom.game.board import Clue
from spyroom.game.cards import Team
from spyroom.game.modes import AnyMode
from spyroom.game.series import Series
from spyroom.refusal import Refusal
from spyroom.room import clock, evening, powers, seats
from spyroom.room.actors import Actor
from spyroom.room.public import Move, Public, Undo
from spyroom.room.room import Room
from spyroom.room.teams import sides_of
from spyroom.values import replace


def moved(room: Room, move: Move, board: AnyMode, now: float) -> Room:
    """The room after a player's move has led to this board."""
    return _played(_awake(room), move, board, now)


def confer(room: Room, asked: Clue | None, now: float) -> Room:
    """The room after the spymasters begin or stop conferring, which leaves the board as it is."""
    return _stepped(_awake(room), room.game.board, room.public.series, now, undo=None, asked=asked)


def expect_turn(room: Room, seat: Team) -> None:
    board = room.game.board
    if seat != board.turn and board.phase != "over":
        raise Refusal("forbidden", "play.not_your_turn", team=room.public.settings.name_of(board.turn))


def sides_for(room: Public, actor: Actor) -> tuple[Team, ...]:
    """The sides whose guesses this actor makes. The host, and a supervising lead, make everybody's."""
    supervises = room.settings.supervised and actor.person and actor.person.id == room.lead and not actor.seat
    return sides_of(room, actor.person) if actor.person and not supervises else room.mode.seats


def guess(room: Room, actor: Actor, card: int, named: Team | None, now: float) -> Room:
    side, *others = _guessing_sides(room.public, actor, named)
    if others and room.public.phase == "guess":
        raise Refusal("invalid", "play.name_side")
    board = room.game.guess(side, card, actor.person.id if actor.person else None)
    return moved(room, Move("guess", card), board, now)


def end_turn(room: Room, actor: Actor, now: float) -> Room:
    _guessing_sides(room.public, actor)
    return moved(room, Move("end_turn"), room.game.end_turn(), now)


def point(room: Room, actor: Actor, card: int | None) -> Room:
    person = actor.expect_person()
    if card is None:
        return room.with_public(room.public.without_pointer(person))
    sides, play = _guessing_sides(room.public, actor), room.public.expect_play()
    room.game.check_guess(
        next((side for side in sides if card in play.board.guessable(side)), sides[0]), card
    )
    return room.with_play(replace(play, pointing=play.pointing | {person.id: card}))


def cover(room: Room, seat: Team, card: int | None, now: float) -> Room:
    expect_turn(room, seat)
    room = moved(room, Move("cover", card), room.game.cover(card), now)
    if card is None:
        return room.announcing("cover_declined", seat)
    return room.announcing("cover_taken", seat, room.game.board.cards[card].word)


def undo(room: Room, actor: Actor, now: float, *, agree: bool) -> Room:
    play = room.public.play
    if play is None or (back := play.undo) is None:
        raise Refusal("not_now", "play.nothing_to_undo")
    if not agree:
        if not back.agreed:
            raise Refusal("not_now", "play.no_undo_asked")
        return room.with_play(replace(play, undo=replace(back, agreed=()))).announcing(
            "undo_refused", actor.seat
        )
    if "undo_alone" not in powers.powers(room.public, actor):
        seat = actor.expect_seat()
        if seat in back.agreed:
            return room
        if len(agreed := (*back.agreed, seat)) < len(play.board.seats):
            return room.with_play(replace(play, undo=replace(back, agreed=agreed))).announcing(
                "undo_asked", seat
            )
    return _stepped(_awake(room), back.board, back.series, now, undo=None).announcing("undone")


def show_key(room: Room, actor: Actor) -> Room:
    play = room.public.expect_play()
    if play.board.phase != "over":
        raise Refusal("not_now", "play.key_after_game")
    if play.key_shown:
        return room
    room = evening.record(room.with_play(replace(play, key_shown=True, undo=None)))
    return room.announcing("key_shown", actor.seat)


def pause(room: Room, *, paused: bool) -> Room:
    play = room.public.play
    if play is None or play.clock is None:
        raise Refusal("not_now", "play.no_clock")
    if play.clock.paused == ("table" if paused else None):
        return room
    changed = replace(
        play.clock, paused="table" if paused else None, quiet_turns=min(play.clock.quiet_turns, 1)
    )
    return room.with_play(replace(play, clock=changed)).announcing(
        "clock_paused" if paused else "clock_resumed"
    )


def settle_clock(room: Room, now: float) -> Room:
    """After any change: the clock runs only while whoever is in turn can get on with it."""
    play = room.public.play
    if play is None or play.clock is None:
        return room
    phase = play.board.phase
    no_spymaster = phase == "clue" and not any(room.public.seats[seat].holder for seat in play.board.givers)
    undo_asked = play.undo is not None and bool(play.undo.agreed)
    stands = play.clock.paused or play.conferring or phase == "penalty" or no_spymaster or undo_asked
    settled = play.clock.standing(now) if stands else play.clock.running(now)
    return room if settled is play.clock else room.with_play(replace(play, clock=settled))


def turn_deadline(room: Public) -> float | None:
    enforced = room.settings.timer is not None and room.settings.timer.enforced
    return room.play.clock.deadline if room.play and room.play.clock and enforced else None


def time_out(room: Room, now: float) -> Room:
    game, play = room.game, room.public.expect_play()
    ran_out = play.clock and play.clock.after_timeout()
    room = _played(room.with_play(replace(play, clock=ran_out)), Move("timeout"), game.time_out(), now)
    room = seats.hand_back_shared(room).announcing("time_up", game.board.turn)
    still = room.public.expect_play().clock
    return room.announcing("clock_idle") if still and still.paused == "idle" else room


def _awake(room: Room) -> Room:
    play = room.public.expect_play()
    return room.with_play(replace(play, clock=play.clock.after_move())) if play.clock else room


def _played(room: Room, move: Move, board: AnyMode, now: float) -> Room:
    series = room.public.series
    undo = Undo(room.public.expect_play().board, series, move)
    for seat in board.done_seats:
        if seat not in undo.board.done_seats:
            room = room.announcing("side_finished", seat)
    return _stepped(room, board, board.score(series) if board.result else series, now, undo=undo)


def _stepped(
    room: Room, board: AnyMode, series: Series, now: float, *, undo: Undo | None, asked: Clue | None = None
) -> Room:
    public, play = room.public, room.public.expect_play()
    # Without an undo of its own this step is an undo or an ask, and nobody still means the card they chose.
    same_clue = undo and board.phase == "guess" and board.turn_number == play.board.turn_number
    play = replace(
        play,
        board=board,
        undo=undo,
        players=evening.participants(public, board),
        conferring=asked is not None,
        pointing={who: card for who, card in play.pointing.items() if same_clue and not board.covered[card]},
        clock=clock.follow(play.clock, public.settings.timer, play.board, board, now),
    )
    if asked != room.hidden.asked:
        room = room.with_secret(replace(room.secret, play=replace(room.hidden, asked=asked)))
    return room.with_public(replace(public, step=public.step + 1, series=series, play=play))


def _guessing_sides(room: Public, actor: Actor, named: Team | None = None) -> list[Team]:
    """The sides for which this actor guesses now: at least one, and two only in sudden death."""
    guessers = room.expect_play().board.guessers
    if room.phase == "over":
        raise Refusal("not_now", "play.in_over")
    own = sides_for(room, actor)
    sides = [side for side in guessers if side in own and named in (None, side)]
    if not sides:
        raise Refusal("forbidden", "play.not_your_turn", team=room.settings.name_of(guessers[0]))
    return sides

"""What any move does to a room: to the step, the scores, the clock, undo and a shared device."""

from spyroom.game.board import Clue
from spyroom.game.cards import Team
from spyroom.game.modes import AnyMode
from spyroom.refusal import Refusal
from spyroom.room.people import seats
from spyroom.room.record import counting
from spyroom.room.state import clock
from spyroom.room.state.past import Scores
from spyroom.room.state.play import Move, Undo
from spyroom.room.state.room import Room
from spyroom.values import replace


def moved(room: Room, move: Move, board: AnyMode, now: float) -> Room:
    """The room after a move has led to this board."""
    before, scores = room.public.expect_play().board, room.public.scores
    for seat in board.done_seats:
        if seat not in before.done_seats:
            room = room.announcing("side_finished", seat)
    # After a challenge or a cover, the same spymaster goes on.
    turn_passes = board.turn_number != before.turn_number and move.kind not in ("challenge", "cover")
    room = seats.hand_back_shared(room) if turn_passes or move.kind == "clue" else room
    room = room if move.kind == "timeout" else _awake(room)
    running = room.public.expect_play().clock
    undo = Undo(before, move, paused=running is not None and running.paused == "table")
    if board.result is None:
        return _stepped(room, board, scores, now, undo=undo)
    return _stepped(room, board, counting.counted(room.public, board), now, undo=replace(undo, scores=scores))


def undone(room: Room, undo: Undo, now: float) -> Room:
    room = _awake(seats.hand_back_shared(room))
    had_clock = room.public.expect_play().clock
    room = _stepped(room, undo.board, undo.scores or room.public.scores, now, undo=None)
    play = room.public.expect_play()
    if play.clock and undo.paused and not had_clock:
        return room.with_play(replace(play, clock=replace(play.clock, paused="table")))
    return room


def confer(room: Room, asked: Clue | None, now: float) -> Room:
    """The room after the spymasters begin or stop conferring, which leaves the board as it is."""
    return _stepped(_awake(room), room.game.board, room.public.scores, now, undo=None, asked=asked)


def expect_turn(room: Room, seat: Team) -> None:
    board = room.game.board
    if seat != board.turn and board.phase != "over":
        raise Refusal("forbidden", "play.not_your_turn", team=room.public.settings.name_of(board.turn))


def _awake(room: Room) -> Room:
    play = room.public.expect_play()
    return room.with_play(replace(play, clock=play.clock.after_move())) if play.clock else room


def _stepped(
    room: Room, board: AnyMode, scores: Scores, now: float, *, undo: Undo | None, asked: Clue | None = None
) -> Room:
    public, play = room.public, room.public.expect_play()
    # Without an undo of its own this step is an undo or an ask, and nobody still means the card they chose.
    same_clue = undo and board.phase == "guess" and board.turn_number == play.board.turn_number
    play = replace(
        play,
        board=board,
        undo=undo,
        players=counting.participants(public, board),
        conferring=asked is not None,
        pointing={who: card for who, card in play.pointing.items() if same_clue and not board.covered[card]},
        clock=clock.follow(play.clock, public.settings.timer, play.board, board, now),
    )
    if asked != room.hidden.asked:
        room = room.with_secret(replace(room.secret, play=replace(room.hidden, asked=asked)))
    return room.with_public(replace(public, step=public.step + 1, scores=scores, play=play))

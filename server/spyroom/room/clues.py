"""Giving a clue past the referee, and the other spymaster's last word on it."""

from collections.abc import Sequence

from spyroom.game.board import MAX_HISTORY, Clue
from spyroom.game.cards import Team, other
from spyroom.game.mode import Outcome, Ruling
from spyroom.game.modes import AnyMode
from spyroom.referee import Referee, Verdict
from spyroom.refusal import Code, Refusal
from spyroom.room import seats
from spyroom.room.announcements import Kind
from spyroom.room.play import confer, expect_turn, moved
from spyroom.room.public import Move, Public
from spyroom.room.room import Context, Room
from spyroom.values import replace

_NEWS: dict[Outcome, Kind] = {"redo": "clue_redo", "penalty": "clue_penalty", "token": "token_lost"}


def check(room: Public, word: str, referee: Referee) -> Verdict:
    return referee.judge(word, room.expect_play().board.visible, phrases=room.settings.phrases)


def give(room: Room, seat: Team, clue: Clue, meant: Sequence[int], context: Context, *, ask: bool) -> Room:
    game = room.game.as_giver(seat)
    if seat != game.board.turn:
        expect_turn(room, seat)
    if room.hidden.asked:
        raise Refusal("not_now", "play.conferring")
    game.check(clue)
    if meant and (len(set(meant)) < len(meant) or not set(meant) <= set(game.agents(seat))):
        raise Refusal("invalid", "play.meant")
    if clue.word is not None:
        verdict = check(room.public, clue.word, context.referee)
        if verdict.visible or (verdict.verdict != "legal" and not ask):
            code: Code = "clue_illegal" if verdict.verdict == "illegal" else "clue_doubtful"
            raise Refusal(code, verdict.reason.key, **verdict.reason.details)
    room = _meaning(room, meant)
    if ask and game.board.opposed:
        return confer(room, clue, context.now).announcing("clue_asked", seat)
    return _given(room, game.give(clue, room.public.seats[seat].holder), context.now)


def answer(room: Room, seat: Team, now: float, *, allow: bool) -> Room:
    _expect_other_seat(room, seat)
    if (asked := room.hidden.asked) is None:
        raise Refusal("not_now", "play.nothing_asked")
    if allow:
        giver = room.public.seats[other(seat)].holder
        return _given(room, room.game.give(asked, giver, "allowed"), now).announcing("clue_allowed", seat)
    return confer(room, None, now).announcing("clue_refused", seat)


def withdraw(room: Room, seat: Team, now: float) -> Room:
    expect_turn(room, seat)
    if room.hidden.asked:
        return confer(room, None, now).announcing("clue_withdrawn", seat)
    return moved(room, Move("withdraw"), room.game.withdraw(), now).announcing("clue_withdrawn", seat)


def challenge(room: Room, seat: Team, ruling: Ruling, now: float) -> Room:
    _expect_other_seat(room, seat)
    board = room.game.challenge(ruling)
    return moved(room, Move("challenge"), board, now).announcing(_NEWS[board.rulings[ruling]], seat)


def _expect_other_seat(room: Room, seat: Team) -> None:
    board = room.game.board
    if seat != other(board.turn) and board.phase != "over":
        raise Refusal("forbidden", "play.other_spymaster")


def _meaning(room: Room, meant: Sequence[int]) -> Room:
    """A clue that was undone or turned down had the same line, and its marks go."""
    line = room.game.board.lines + 1
    marks = {each: cards for each, cards in room.hidden.meant.items() if line - MAX_HISTORY <= each < line}
    if meant:
        marks[line] = tuple(meant)
    if marks == room.hidden.meant:
        return room
    return room.with_secret(replace(room.secret, play=replace(room.hidden, meant=marks)))


def _given(room: Room, board: AnyMode, now: float) -> Room:
    return moved(seats.hand_back_shared(room), Move("clue"), board, now)

"""Giving a clue past the referee, and the other spymaster's last word on it."""

from spyroom.game.cards import other
from spyroom.game.game import Game
from spyroom.game.table import Clue, Ruling
from spyroom.referee import Verdict, judge
from spyroom.refusal import Code, Refusal
from spyroom.room import seats
from spyroom.room.actors import Spymaster
from spyroom.room.announcements import Kind
from spyroom.room.play import confer, expect_turn, moved
from spyroom.room.room import Room


def check(room: Room, word: str) -> Verdict:
    return judge(word, room.game.table.visible, room.spoken, phrases=room.settings.phrases)


def give(room: Room, giver: Spymaster, clue: Clue, now: float, *, ask: bool) -> Room:
    game = room.game
    expect_turn(room, giver.seat, game.table.turn)
    if room.asked:
        raise Refusal("not_now", "play.conferring")
    game.check(clue)
    if clue.word is not None:
        verdict = check(room, clue.word)
        if verdict.visible or (verdict.verdict != "legal" and not ask):
            code: Code = "clue_illegal" if verdict.verdict == "illegal" else "clue_doubtful"
            raise Refusal(code, verdict.reason.key, **verdict.reason.details)
    if ask and room.mode.opposed:
        return confer(room, clue, now).announcing("clue_asked", giver.seat)
    return _given(room, game.give(clue), now)


def answer(room: Room, spymaster: Spymaster, now: float, *, allow: bool) -> Room:
    _expect_other_seat(room, spymaster)
    if room.asked is None:
        raise Refusal("not_now", "play.nothing_asked")
    if allow:
        return _given(room, room.game.give(room.asked, "allowed"), now).announcing(
            "clue_allowed", spymaster.seat
        )
    return confer(room, None, now).announcing("clue_refused", spymaster.seat)


def withdraw(room: Room, giver: Spymaster, now: float) -> Room:
    expect_turn(room, giver.seat, room.game.table.turn)
    room = confer(room, None, now) if room.asked else moved(room, room.game.withdraw(), now)
    return room.announcing("clue_withdrawn", giver.seat)


def challenge(room: Room, spymaster: Spymaster, ruling: Ruling, now: float) -> Room:
    _expect_other_seat(room, spymaster)
    game = room.game.challenge(ruling)
    kinds: dict[str, Kind] = {"clue": "clue_redo", "penalty": "clue_penalty", "guess": "token_lost"}
    return moved(room, game, now).announcing(kinds[game.table.phase], spymaster.seat)


def _expect_other_seat(room: Room, spymaster: Spymaster) -> None:
    if spymaster.seat != other(room.game.table.turn) and room.phase != "over":
        raise Refusal("forbidden", "play.other_spymaster")


def _given(room: Room, game: Game, now: float) -> Room:
    # A shared device now goes to the guessers, so it must hold no key.
    for team, seat in room.seats.items():
        if seat.pass_and_play:
            room = seats.hand_back(room, team)
    return moved(room, game, now)

"""Giving a clue past the referee, and the other spymaster's last word on it."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from spyroom.cards import Team, other
from spyroom.games.teams.moves import confer, expect_turn, moved
from spyroom.games.teams.rules.board import MAX_HISTORY, MAX_NUMBER, Clue
from spyroom.games.teams.state import Move, TeamPlay, TeamSecret, keyed_board
from spyroom.layout import MOST_CARDS
from spyroom.refusal import Code, Refusal
from spyroom.room.authority.actors import Actor
from spyroom.room.command import AtStep
from spyroom.room.lobby.judging import check_clue
from spyroom.room.state.announcements import Kind
from spyroom.room.state.fields import ClueWord, Place
from spyroom.room.state.room import Context, Room
from spyroom.room.state.rulebook import Outcome, Ruling
from spyroom.values import replace

_NEWS: dict[Outcome, Kind] = {"redo": "clue_redo", "penalty": "clue_penalty", "token": "token_lost"}


class _FromSpymaster(AtStep):
    needs = ("hold_seat",)


class GiveClue(_FromSpymaster):
    """Give a clue; `word` is null when it is only spoken. With `ask`, the other spymaster rules first."""

    asks_referee = True

    type: Literal["clue"]
    word: ClueWord | None = None
    number: Annotated[int, Field(ge=0, le=MAX_NUMBER)] | Literal["unlimited"]
    ask: bool = False
    meant: Annotated[list[Place], Field(max_length=MOST_CARDS)] | None = None

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        seat = actor.expect_seat()
        clue = Clue(self.word, self.number)
        meant = self.meant or []
        game = keyed_board(room).as_giver(seat)
        if seat != game.board.turn:
            expect_turn(room, seat)
        if room.expect_secret(TeamSecret).asked:
            raise Refusal("not_now", "play.conferring")
        game.check(clue)
        if meant and (len(set(meant)) < len(meant) or not set(meant) <= set(game.agents(seat))):
            raise Refusal("invalid", "play.meant")
        if clue.word is not None:
            verdict = check_clue(room, clue.word, context.referee)
            if verdict.visible or (verdict.verdict != "legal" and not self.ask):
                code: Code = "clue_illegal" if verdict.verdict == "illegal" else "clue_doubtful"
                raise Refusal(code, verdict.reason.key, **verdict.reason.details)
        room = _meaning(room, meant)
        if self.ask and game.board.opposed:
            return confer(room, clue, context.now).announcing("clue_asked", seat)
        return moved(room, Move("clue"), game.give(clue, actor.id), context.now)


class Answer(_FromSpymaster):
    """Allow or turn down the clue that the other spymaster asked about."""

    type: Literal["answer"]
    allow: bool

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        seat = _expect_other_seat(room, actor)
        if (asked := room.expect_secret(TeamSecret).asked) is None:
            raise Refusal("not_now", "play.nothing_asked")
        if not self.allow:
            return confer(room, None, context.now).announcing("clue_refused", seat)
        board = keyed_board(room).give(asked, room.public.seats[other(seat)].holder, "allowed")
        return moved(room, Move("clue"), board, context.now).announcing("clue_allowed", seat)


class Withdraw(_FromSpymaster):
    """Take back a clue before the first guess, or an unanswered ask."""

    type: Literal["withdraw"]

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        expect_turn(room, seat := actor.expect_seat())
        if room.expect_secret(TeamSecret).asked:
            return confer(room, None, context.now).announcing("clue_withdrawn", seat)
        return moved(room, Move("withdraw"), keyed_board(room).withdraw(), context.now).announcing(
            "clue_withdrawn", seat
        )


class Challenge(_FromSpymaster):
    """Rule the other spymaster's clue invalid, before the first guess."""

    type: Literal["challenge"]
    ruling: Ruling

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        seat = _expect_other_seat(room, actor)
        board = keyed_board(room).challenge(self.ruling)
        return moved(room, Move("challenge"), board, context.now).announcing(
            _NEWS[board.rulings[self.ruling]], seat
        )


class Cover(_FromSpymaster):
    """Cover a card in the phase `penalty`, or decline with null."""

    type: Literal["cover"]
    card: Place | None

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        expect_turn(room, seat := actor.expect_seat())
        room = moved(
            room, Move("cover", self.card), keyed_board(room).cover(self.card, actor.id), context.now
        )
        if self.card is None:
            return room.announcing("cover_declined", seat)
        shown = room.public.expect_play(TeamPlay).board.without_pictures(room.public.aside)
        return room.announcing("cover_taken", seat, shown.cards[self.card].word)


def _expect_other_seat(room: Room, actor: Actor) -> Team:
    seat = actor.expect_seat()
    board = room.public.expect_play(TeamPlay).board
    if seat != other(board.turn) and board.phase != "over":
        raise Refusal("forbidden", "play.other_spymaster")
    return seat


def _meaning(room: Room, meant: Sequence[int]) -> Room:
    """A clue that was undone or turned down had the same line, and its marks and the bets on it go."""
    secret = room.expect_secret(TeamSecret)
    line = room.public.expect_play(TeamPlay).board.lines + 1
    earlier = range(line - MAX_HISTORY, line)
    marks = {each: cards for each, cards in secret.meant.items() if each in earlier}
    intercepts = {each: bets for each, bets in secret.intercepts.items() if each in earlier and bets}
    secret = replace(secret, meant=marks | ({line: tuple(meant)} if meant else {}), intercepts=intercepts)
    return room.with_play_secret(secret.with_bets(line, {}))

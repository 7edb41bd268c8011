"""The cards that an operative has in mind: in the open, or as a secret bet on the other team's clue."""

from typing import Annotated, Literal

from pydantic import Field

from spyroom.games.teams.moves import is_guessing
from spyroom.games.teams.state import TeamPlay, TeamSecret, keyed_board
from spyroom.refusal import Refusal
from spyroom.room.authority.actors import Actor
from spyroom.room.command import Command
from spyroom.room.state.fields import Place
from spyroom.room.state.room import Context, Room
from spyroom.values import replace

MOST_MARKS = 9


class Hunch(Command):
    """Mark cards. Until the other team's first guess they are a bet; with `bet`, that or nothing."""

    needs = ("point",)

    type: Literal["hunch"]
    cards: Annotated[list[Place], Field(max_length=MOST_MARKS)]
    bet: bool = False

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        person = actor.expect_person()
        play = room.public.expect_play(TeamPlay)
        if play.board.phase == "over":
            raise Refusal("not_now", "play.in_over")
        betting = play.takes_bets and not is_guessing(room.public, person)
        if self.bet and not betting:
            raise Refusal("stale", "play.stale")
        for card in self.cards:
            keyed_board(room).expect_uncovered(card)
        marks = {person.id: tuple(dict.fromkeys(self.cards))}
        if betting:
            secret = room.expect_secret(TeamSecret)
            line = play.board.lines
            return room.with_play_secret(secret.with_bets(line, secret.intercepts.get(line, {}) | marks))
        return room.with_play(replace(play, hunches=play.hunches | marks))

"""Pointing, guessing and stopping."""

from typing import Literal

from spyroom.cards import Team
from spyroom.games.teams import votes
from spyroom.games.teams.moves import moved
from spyroom.games.teams.state import Move, TeamPlay, keyed_board
from spyroom.refusal import Refusal
from spyroom.room.authority.actors import Actor
from spyroom.room.command import AtStep, Command
from spyroom.room.people.teams import sides_for
from spyroom.room.state.fields import Place
from spyroom.room.state.public import Public
from spyroom.room.state.room import Context, Room
from spyroom.values import replace


class MakeGuess(AtStep):
    """Guess a card, or vote for it. In sudden death, whoever plays for both sides names the `side`."""

    needs = ("guess",)

    type: Literal["guess"]
    card: Place
    side: Team | None = None

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        side, *others = _guessing_sides(room.public, actor, self.side)
        if others and room.public.phase == "guess":
            raise Refusal("invalid", "play.name_side")
        keyed_board(room).check_guess(side, self.card)
        if votes.is_voter(room.public, actor):
            return votes.cast(room, actor.expect_person(), side, self.card, context.now)
        by = _picker(room.public, actor, self.card)
        return moved(
            room, Move("guess", self.card), keyed_board(room).guess(side, self.card, by), context.now
        )


class EndTurn(AtStep):
    """Stop guessing, or vote to."""

    needs = ("guess",)

    type: Literal["end_turn"]

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        side = _guessing_sides(room.public, actor)[0]
        board = keyed_board(room).end_turn()
        if votes.is_voter(room.public, actor):
            return votes.cast(room, actor.expect_person(), side, "end_turn", context.now)
        return moved(room, Move("end_turn"), board, context.now)


class Point(Command):
    """Show on every screen which card you have in mind, or none."""

    needs = ("point",)

    type: Literal["point"]
    card: Place | None

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        person = actor.expect_person()
        card = self.card
        if card is None:
            return room.with_public(room.public.without_pointer(person))
        sides = _guessing_sides(room.public, actor)
        play = room.public.expect_play(TeamPlay)
        side = next((side for side in sides if card in play.board.guessable(side)), sides[0])
        keyed_board(room).check_guess(side, card)
        return room.with_play(replace(play, pointing=play.pointing | {person.id: card}))


def _picker(public: Public, actor: Actor, card: int) -> str | None:
    """A guess that is only entered is the team's, unless just one person pointed at the card."""
    if actor.id not in (None, public.teacher) and (actor.seat is None or public.mode.seats_guess):
        return actor.id
    pointers = [who for who, pointed in public.expect_play(TeamPlay).pointing.items() if pointed == card]
    return pointers[0] if len(pointers) == 1 else None


def _guessing_sides(public: Public, actor: Actor, named: Team | None = None) -> list[Team]:
    """The sides for which this actor guesses now: at least one, and two only in sudden death."""
    guessers = public.expect_play(TeamPlay).board.guessers
    if public.phase == "over":
        raise Refusal("not_now", "play.in_over")
    own = sides_for(public, actor)
    sides = [side for side in guessers if side in own and named in (None, side)]
    if not sides:
        raise Refusal("forbidden", "play.not_your_turn", team=public.settings.name_of(guessers[0]))
    return sides

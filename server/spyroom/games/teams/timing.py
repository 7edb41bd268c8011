"""When the turn clock runs, and what happens when it runs out."""

from typing import Literal

from spyroom.games.teams import votes
from spyroom.games.teams.moves import moved
from spyroom.games.teams.state import HOURGLASS_SECONDS, Move, TeamPlay, keyed_board
from spyroom.refusal import Refusal
from spyroom.room.authority.actors import Actor
from spyroom.room.command import AtStep
from spyroom.room.state.room import Context, Room
from spyroom.values import replace


class TurnHourglass(AtStep):
    """Show every screen a minute running out, once a turn. It ends nothing."""

    needs = ("play",)

    type: Literal["hourglass"]

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        play = room.public.expect_play(TeamPlay)
        if play.board.phase == "over" or play.hourglass_turned:
            raise Refusal("not_now", "play.hourglass" if play.hourglass_turned else "play.in_over")
        turned = replace(play, hourglass=context.now + HOURGLASS_SECONDS, hourglass_turned=True)
        return room.with_play(turned).announcing("hourglass_turned")


def pass_time(room: Room, now: float) -> Room:
    """The very same room unless something is due."""
    play = room.public.playing(TeamPlay)
    if play and play.turn_deadline is not None and play.turn_deadline <= now:
        room = _time_out(room, now)
    return settle_clock(votes.pass_time(room, now), now)


def _time_out(room: Room, now: float) -> Room:
    game = keyed_board(room)
    play = room.public.expect_play(TeamPlay)
    ran_out = play.clock and play.clock.after_timeout()
    room = moved(room.with_play(replace(play, clock=ran_out)), Move("timeout"), game.time_out(), now)
    room = room.announcing("time_up", game.board.turn)
    still = room.public.expect_play(TeamPlay).clock
    return room.announcing("clock_idle") if still and still.paused == "idle" else room


def settle_clock(room: Room, now: float) -> Room:
    """After any change: the clock runs only while whoever is in turn can get on with it."""
    play = room.public.playing(TeamPlay)
    if play is None or play.clock is None:
        return room
    phase = play.board.phase
    no_spymaster = phase == "clue" and not any(room.public.seats[seat].holder for seat in play.board.givers)
    undo_asked = play.undo is not None and bool(play.undo.agreed)
    stands = play.clock.paused or play.conferring or phase == "penalty" or no_spymaster or undo_asked
    settled = play.clock.standing(now) if stands else play.clock.running(now)
    return room if settled is play.clock else room.with_play(replace(play, clock=settled))

"""When the turn clock runs, and what happens when it runs out."""

from typing import Literal

from spyroom.games.teams.moves import moved
from spyroom.games.teams.state import Move
from spyroom.refusal import Refusal
from spyroom.room.authority.actors import Actor
from spyroom.room.command import AtRevision, AtStep
from spyroom.room.state.public import Public
from spyroom.room.state.room import Context, Room
from spyroom.values import replace

HOURGLASS_SECONDS = 60


class Pause(AtRevision):
    """Stop or restart the clock, or a party game."""

    needs = ("run",)

    type: Literal["pause"]
    paused: bool

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        play, party = room.public.play, room.public.party
        if party and party.phase != "over":
            if party.paused == self.paused:
                return room
            party = party.pausing(context.now) if self.paused else party.resuming(context.now)
            return self._announced(room.with_public(replace(room.public, party=party)))
        if play is None or play.clock is None:
            raise Refusal("not_now", "play.no_clock")
        if play.clock.paused == ("table" if self.paused else None):
            return room
        clock = replace(
            play.clock, paused="table" if self.paused else None, quiet_turns=min(play.clock.quiet_turns, 1)
        )
        return self._announced(room.with_play(replace(play, clock=clock)))

    def _announced(self, room: Room) -> Room:
        return room.announcing("clock_paused" if self.paused else "clock_resumed")


class TurnHourglass(AtStep):
    """Show every screen a minute running out, once a turn. It ends nothing."""

    needs = ("play",)

    type: Literal["hourglass"]

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        play = room.public.expect_play()
        if play.board.phase == "over" or play.hourglass_turned:
            raise Refusal("not_now", "play.hourglass" if play.hourglass_turned else "play.in_over")
        turned = replace(play, hourglass=context.now + HOURGLASS_SECONDS, hourglass_turned=True)
        return room.with_play(turned).announcing("hourglass_turned")


def turn_deadline(public: Public) -> float | None:
    play = public.play
    return play.clock.deadline if play and play.clock and play.timer and play.timer.enforced else None


def time_out(room: Room, now: float) -> Room:
    game, play = room.game, room.public.expect_play()
    ran_out = play.clock and play.clock.after_timeout()
    room = moved(room.with_play(replace(play, clock=ran_out)), Move("timeout"), game.time_out(), now)
    room = room.announcing("time_up", game.board.turn)
    still = room.public.expect_play().clock
    return room.announcing("clock_idle") if still and still.paused == "idle" else room


def settle_clock(room: Room, now: float) -> Room:
    play = room.public.play
    if play is None or play.clock is None:
        return room
    phase = play.board.phase
    no_spymaster = phase == "clue" and not any(room.public.seats[seat].holder for seat in play.board.givers)
    undo_asked = play.undo is not None and bool(play.undo.agreed)
    stands = play.clock.paused or play.conferring or phase == "penalty" or no_spymaster or undo_asked
    settled = play.clock.standing(now) if stands else play.clock.running(now)
    return room if settled is play.clock else room.with_play(replace(play, clock=settled))

"""After any change: the clock runs only while whoever is in turn can get on with it."""

from spyroom.room.state.room import Room
from spyroom.values import replace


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

"""The turn clock. It holds a deadline while it runs, and the time left while it stands still."""

from typing import Literal

from spyroom.games.teams.rules.board import Board
from spyroom.room.settings.state import Timer
from spyroom.values import Frozen, replace

QUIET_TURNS_BEFORE_PAUSE = 2


class Clock(Frozen):
    length: int
    left: float
    deadline: float | None = None
    paused: Literal["table", "idle"] | None = None
    quiet_turns: int = 1
    """Turns in a row without a move, counting this one."""
    clue_left: float | None = None
    """While guesses have a time of their own: what goes back on the clock if the clue is taken back."""

    def running(self, now: float) -> "Clock":
        return self if self.deadline is not None else replace(self, deadline=now + self.left)

    def standing(self, now: float) -> "Clock":
        if self.deadline is None:
            return self
        return replace(self, left=max(0.0, self.deadline - now), deadline=None)

    def after_move(self) -> "Clock":
        return replace(self, quiet_turns=0, paused=None if self.paused == "idle" else self.paused)

    def after_timeout(self) -> "Clock":
        return replace(self, paused="idle") if self.quiet_turns >= QUIET_TURNS_BEFORE_PAUSE else self


def follow(clock: Clock | None, timer: Timer | None, before: Board, after: Board, now: float) -> Clock | None:
    """The time on the clock once the board has gone from `before` to `after`."""
    if timer is None or after.phase == "over" or after.sudden_death:
        return None
    length = (after.phase == "guess" and timer.guess_seconds) or timer.seconds
    if clock is None:
        return Clock(length, length)
    if after.turn_number != before.turn_number:
        return Clock(length, length, paused=clock.paused, quiet_turns=clock.quiet_turns + 1)
    if not timer.guess_seconds or after.phase == before.phase:
        return clock
    clock = clock.standing(now)
    if after.phase == "guess":
        return replace(clock, length=length, left=length, clue_left=clock.left)
    return replace(
        clock, length=length, left=length if clock.clue_left is None else clock.clue_left, clue_left=None
    )

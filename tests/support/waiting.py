"""Tests wait for conditions, never for time."""

import time


def until(condition, seconds=30):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still not true after {seconds} s: {condition}"
        time.sleep(0.02)
    return value


class Clock:
    """A clock that moves only when a test moves it."""

    def __init__(self, now=1_800_000_000.0):
        self.now, self._date_ahead = now, 0

    def __call__(self):
        return self.now

    def advance(self, seconds):
        self.now += seconds

    def date(self):
        return self.now + self._date_ahead

    def set_date(self, ahead):
        """Steps the computer's date by so many seconds, while no time passes."""
        self._date_ahead += ahead

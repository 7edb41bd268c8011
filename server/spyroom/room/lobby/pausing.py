"""Stopping whatever time a game keeps."""

from typing import Literal

from spyroom.refusal import Refusal
from spyroom.room.authority.actors import Actor
from spyroom.room.command import AtRevision
from spyroom.room.state.room import Context, Room


class Pause(AtRevision):
    """Stop or restart the clock, or a game's countdown."""

    needs = ("run",)
    type: Literal["pause"]
    paused: bool

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        before = room.public.play
        if before is None:
            raise Refusal("not_now", "play.no_clock")
        if (play := before.with_pause(context.now, paused=self.paused)) is before:
            return room
        return room.with_play(play).announcing("clock_paused" if self.paused else "clock_resumed")

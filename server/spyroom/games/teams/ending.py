"""A finished game: counting it, taking that back, and showing its key, after which it is on record."""

from typing import Literal

from spyroom.refusal import Refusal
from spyroom.room.authority.actors import Actor
from spyroom.room.command import AtRevision
from spyroom.room.record.counting import put_on_record
from spyroom.room.state.room import Context, Room
from spyroom.values import replace


class ShowKey(AtRevision):
    """Show the key to everybody, after the game."""

    needs = ("run",)

    type: Literal["show_key"]

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        return show_key(room, actor)


def show_key(room: Room, actor: Actor) -> Room:
    play = room.public.expect_play()
    if play.board.phase != "over":
        raise Refusal("not_now", "play.key_after_game")
    if play.key_shown:
        return room
    room = put_on_record(room.with_play(replace(play, key_shown=True, undo=None)))
    return room.announcing("key_shown", actor.seat)

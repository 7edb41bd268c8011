"""Taking back the last move."""

from typing import Literal

from spyroom.games.teams.moves import undone
from spyroom.games.teams.state import TeamPlay
from spyroom.refusal import Refusal
from spyroom.room.authority.actors import Actor
from spyroom.room.authority.powers import powers
from spyroom.room.command import AtRevision, AtStep
from spyroom.room.state.room import Context, Room
from spyroom.values import replace


class AskUndo(AtStep, AtRevision):
    """Ask for or agree to undoing the last move. Without `agree`, turn it down or take your own ask back."""

    needs = ("hold_seat", "undo_alone")

    type: Literal["undo"]
    agree: bool = True

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        play = room.public.playing(TeamPlay)
        if play is None or (back := play.undo) is None:
            raise Refusal("not_now", "play.nothing_to_undo")
        if not self.agree:
            if not back.agreed:
                raise Refusal("not_now", "play.no_undo_asked")
            room = room.with_play(replace(play, undo=replace(back, agreed=())))
            return room.announcing(
                "undo_withdrawn" if actor.seat in back.agreed else "undo_refused", actor.seat
            )
        if "undo_alone" not in powers(room.public, actor):
            seat = actor.expect_seat()
            if seat in back.agreed:
                return room
            if len(agreed := (*back.agreed, seat)) < len(play.board.seats):
                room = room.with_play(replace(play, undo=replace(back, agreed=agreed)))
                return room.announcing("undo_asked", seat)
        return undone(room, back, context.now).announcing("undone")

"""What anybody can do while a clue is revealed."""

from typing import Literal

from spyroom.games.party.rules.party import Party
from spyroom.games.party.state import with_public_half
from spyroom.room.authority.actors import Actor
from spyroom.room.command import AtStep
from spyroom.room.state.room import Context, Room


class Bravo(AtStep):
    """Spend this round's bravo on the clue that your circle is being shown, unless it is your own."""

    needs = ("play",)

    type: Literal["bravo"]

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        return room.with_play(room.public.expect_play(Party).with_bravo(actor.expect_person().id))


class Hold(AtStep):
    """Keep a single circle's reveal up for a minute, or until its giver moves on."""

    needs = ("play",)

    type: Literal["hold"]

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        party = room.public.expect_play(Party)
        return with_public_half(room, party.holding(actor.expect_person().id, context.now))

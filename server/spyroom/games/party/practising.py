"""Playing again with the words that a class found hard."""

from typing import Annotated, Literal

from pydantic import Field

from spyroom.games.party import starting
from spyroom.games.party.rules.party import Party
from spyroom.layout import MOST_CARDS
from spyroom.refusal import Refusal
from spyroom.room.authority.actors import Actor
from spyroom.room.command import AtStep
from spyroom.room.lobby import games
from spyroom.room.state.fields import ClueWord
from spyroom.room.state.room import Context, Room
from spyroom.spelling import distinct


class Practise(AtStep):
    """Deal a party game with these words on every board. In the lobby, or on a result."""

    needs = ("run",)

    type: Literal["practise"]
    words: Annotated[list[ClueWord], Field(min_length=1, max_length=MOST_CARDS)]

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        if room.public.mode is not Party:
            raise Refusal("not_now", "play.other_game")
        room = games.leave_result(room, context) if room.public.in_game else room
        return starting.first_round(games.cleared_for_deal(room, context.now), context, distinct(self.words))

from typing import Literal

from spyroom.refusal import Refusal
from spyroom.room.command import AtStep
from spyroom.room.record import counting
from spyroom.room.record.state import Participant
from spyroom.room.state.fields import Place
from spyroom.values import replace

from .state import HotCard, Toy, ToyStory


class TurnOver(AtStep):
    """Turn a card over."""

    needs = ("play",)

    type: Literal["turn_over"]
    card: Place

    def obey(self, room, actor, context):
        toy = room.public.expect_play(Toy)
        if toy.phase == "over":
            raise Refusal("not_now", "play.in_over")
        is_hot = self.card == room.expect_secret(HotCard).card
        toy = replace(toy, turned=(*toy.turned, (actor.id, self.card)), phase="over" if is_hot else "seek")
        room = room.with_public(replace(room.public, play=toy, step=room.public.step + 1))
        if not is_hot:
            return room
        players = tuple(Participant(each.id, None, each.id == actor.id) for each in room.public.with_phones)
        return counting.finish(room, ToyStory(toy), players, context.now)

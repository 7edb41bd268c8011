"""What everybody does at once: writing a clue, and picking cards for somebody else's."""

from typing import Annotated, Literal

from pydantic import Field

from spyroom.games.party.rules.party import Party
from spyroom.games.party.state import dealt_party, with_party, with_public_half
from spyroom.layout import MOST_CARDS
from spyroom.refusal import Refusal
from spyroom.room.authority.actors import Actor
from spyroom.room.command import AtStep, Command
from spyroom.room.lobby.judging import check_clue
from spyroom.room.state.fields import ClueWord, Place
from spyroom.room.state.room import Context, Room

Cards = Annotated[list[Place], Field(max_length=MOST_CARDS)]


class _Answer(AtStep):
    needs = ("play",)

    def expect_in_time(self, room: Room, actor: Actor) -> None:
        if self.step != room.public.step:
            raise Refusal("stale", "party.late")


class Write(_Answer):
    """Write a clue for one to four of your agents. It can be changed until the step ends."""

    asks_referee = True

    type: Literal["write"]
    word: ClueWord
    meant: Cards

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        game = dealt_party(room).write(actor.expect_person().id, self.word, self.meant)
        verdict = check_clue(room, self.word, context.referee)
        if verdict.verdict != "legal":
            raise Refusal("clue_illegal", verdict.reason.key, **verdict.reason.details)
        return with_party(room, game)


class Pick(_Answer):
    """Pick, in secret, up to the clue's number of cards. They can be changed until the step ends."""

    type: Literal["pick"]
    cards: Cards

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        return with_party(room, dealt_party(room).pick(actor.expect_person().id, self.cards))


class NewHand(_Answer):
    """Change your hand for another, once a round, while writing. A clue for the old one goes with it."""

    type: Literal["new_hand"]

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        return with_party(room, dealt_party(room).change_hand(actor.expect_person().id, context.chance))


class WaitForMe(Command):
    """Say that you are at your phone. You are waited for, and this step does not count as missed."""

    needs = ("play",)

    type: Literal["wait_for_me"]

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        party = room.public.expect_play(Party)
        player = actor.expect_person().id
        return with_public_half(room, party.waking(player)) if party.has_hand(player) else room

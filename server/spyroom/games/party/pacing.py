"""When a step ends, so that nobody holds the room up and a table that has gone to dinner loses nothing."""

from typing import Literal

from spyroom.games.party import starting
from spyroom.games.party.rules.dealt_party import DealtParty
from spyroom.games.party.rules.party import Party
from spyroom.games.party.state import dealt_party, with_party
from spyroom.games.party.story import PartyStory
from spyroom.refusal import Refusal
from spyroom.room.authority.actors import Actor
from spyroom.room.command import AtStep
from spyroom.room.record import counting
from spyroom.room.state.room import Context, Room
from spyroom.values import replace

FEWEST_TO_GO_ON = 2


class MoveOn(AtStep):
    """End this step now. From somebody who has a hand, it only starts the countdown."""

    needs = ("run",)

    type: Literal["move_on"]

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        party = room.public.expect_play(Party)
        if party.phase == "over":
            raise Refusal("not_now", "play.in_over")
        if actor.id and party.has_hand(actor.id):
            return _with(room, party.counting_down(context.now).resuming(context.now))
        return end_step(room, context)


class Finish(AtStep):
    """End a party game now, with a result."""

    needs = ("run",)

    type: Literal["finish"]

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        if room.public.expect_play(Party).phase == "over":
            raise Refusal("not_now", "play.in_over")
        return _finish(room, context.now).announcing("game_finished")


def pass_time(room: Room, context: Context) -> Room:
    """The bell rings in a pause too."""
    party = room.public.playing(Party)
    if party is None or (due := party.next_deadline) is None or context.now < due:
        return room
    return _finish(room, context.now) if party.ends and party.ends <= context.now else end_step(room, context)


def settle(room: Room, context: Context) -> Room:
    """After any command, since an answer, a strike or somebody's leaving may complete a step."""
    party = room.public.playing(Party)
    if party is None or party.phase not in ("write", "pick"):
        return room
    awaited = party.awaited({person.id for person in room.public.players})
    all_struck = party.phase == "pick" and not party.presented
    if not party.paused and (all_struck or (party.answered and not awaited)):
        return end_step(room, context)
    if party.answered and len(party.answered) >= len(awaited):
        return _with(room, party.counting_down(context.now))
    return room


def end_step(room: Room, context: Context) -> Room:
    game = dealt_party(room).after_step(context.chance, checked=room.public.teacher is not None)
    party = game.party
    room = room.with_public(replace(room.public, step=room.public.step + 1))
    if party.phase == "reveal" and party.answered:
        game = replace(game, party=party.counting_down(context.now))
    if party.phase != "over":
        return with_party(room, game)
    if party.has_another_round(context.now) and len(room.public.with_phones) >= FEWEST_TO_GO_ON:
        return starting.next_round(room, game, context)
    return _counted(room, game, context.now)


def _finish(room: Room, now: float) -> Room:
    room = room.with_public(replace(room.public, step=room.public.step + 1))
    return _counted(room, dealt_party(room).finish(), now)


def _counted(room: Room, game: DealtParty, now: float) -> Room:
    story = PartyStory(game.party)
    return counting.finish(with_party(room, game), story, story.players(), now)


def _with(room: Room, party: Party) -> Room:
    return room if party == room.public.play else room.with_play(party)

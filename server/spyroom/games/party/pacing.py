"""When a step ends, so that nobody holds the room up, and nobody who is there is left behind."""

from typing import Literal, cast

from spyroom.games.party import ending, starting
from spyroom.games.party.rules.party import Pace, Party
from spyroom.games.party.state import dealt_party, with_party, with_public_half
from spyroom.refusal import Refusal
from spyroom.room.authority import powers
from spyroom.room.authority.actors import Actor
from spyroom.room.command import AtStep
from spyroom.room.state.room import Context, Room
from spyroom.values import replace

FEWEST_TO_GO_ON = 2


class MoveOn(AtStep):
    """End this step now. From somebody who plays it only starts the countdown, unless the pace is `host`.

    At any other pace, the giver can end a single circle's reveal."""

    needs = ("run", "play")

    type: Literal["move_on"]

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        party = room.public.playing(Party)
        if party and _is_their_reveal(party, actor.id):
            return _end_step(room, context)
        powers.expect(room.public, actor, "run")
        party = room.public.expect_play(Party)
        if party.phase == "over":
            raise Refusal("not_now", "play.in_over")
        if actor.id and party.has_hand(actor.id) and party.pace != "host":
            return with_public_half(room, party.hurried(context.now))
        return _end_step(room, context)


def pass_time(room: Room, context: Context) -> Room:
    """The bell rings in a pause too. Latecomers are let in here as well, since arriving takes no command."""
    if room.public.playing(Party) is None:
        return room
    room = _with_latecomers(room, context)
    party = room.public.expect_play(Party)
    if (due := party.next_deadline) is None or context.now < due:
        return room
    if party.ends and party.ends <= context.now:
        return ending.finish(room, "time", context)
    return _end_step(room, context)


def settle(room: Room, context: Context) -> Room:
    """After any command, since an answer, a strike or somebody's leaving may complete a step."""
    if room.public.playing(Party) is None or room.public.phase == "over":
        return room
    room = _with_latecomers(room, context)
    pace = cast(Pace, room.public.settings.options.get("pace", "brisk"))
    party = room.public.expect_play(Party).at_pace(pace)
    awaited = party.awaited({person.id for person in room.public.players})
    all_struck = party.phase == "pick" and not party.presented
    all_answered = party.phase != "reveal" and party.answered and not awaited
    if not party.paused and (all_struck or all_answered):
        return _end_step(with_public_half(room, party), context)
    if party.answered and len(party.answered) >= len(awaited):
        party = party.counting_down(context.now)
    return with_public_half(room, party)


def _is_their_reveal(party: Party, who: str | None) -> bool:
    may_end = party.phase == "reveal" and party.has_one_circle and party.pace != "host"
    return may_end and any(clue.giver == who for _, clue in party.presented)


def _with_latecomers(room: Room, context: Context) -> Room:
    game = dealt_party(room)
    if not game.lets_in:
        return room
    playing = set(game.party.round.players)
    latecomers = [person.id for person in room.public.with_phones if person.id not in playing]
    for who in latecomers:
        game = game.admit(who, context.chance)
    return with_party(room, game) if latecomers else room


def _end_step(room: Room, context: Context) -> Room:
    game = dealt_party(room).after_step(context.chance, checked=room.public.teacher is not None)
    party = game.party
    room = room.with_public(replace(room.public, step=room.public.step + 1))
    if party.phase == "reveal" and party.answered:
        game = replace(game, party=party.counting_down(context.now))
    if party.phase != "over":
        return with_party(room, game)
    if party.has_another_round(context.now) and len(room.public.with_phones) >= FEWEST_TO_GO_ON:
        return starting.next_round(room, game, context)
    return ending.with_result(room, game, context)

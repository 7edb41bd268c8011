"""The one way in which commands change a room. They are found by their classes, in the folders below."""

import operator
from collections.abc import Iterator
from functools import reduce
from importlib import import_module
from pkgutil import walk_packages
from typing import Annotated, Any

from pydantic import Field

import spyroom.games
import spyroom.room
from spyroom.games.party import pacing
from spyroom.games.teams import votes
from spyroom.games.teams.timing import settle_clock
from spyroom.room.authority import powers
from spyroom.room.authority.actors import Actor, identify_member
from spyroom.room.command import Command, changing
from spyroom.room.people import attendance
from spyroom.room.state.credentials import Digest
from spyroom.room.state.room import Context, Room
from spyroom.values import replace


def apply(room: Room, token: Digest | None, command: Command, context: Context) -> Room:
    """Tests the token, the power and the moment here; a move then tests its turn, phase and rule."""
    room = attendance.see_act(room, token, context.now)
    actor = identify_member(room, token)
    powers.expect(room.public, actor, *command.needs)
    command.expect_in_time(room, actor)
    noted = attendance.note_around(room, context)
    changed = command.obey(noted, identify_member(noted, token), context)
    if changed is noted:
        return room
    changed = changing(_signed(changed, room.public.next_news, actor), command.topics(actor))
    changed = votes.settle(attendance.settle(changed), context.now)
    return pacing.settle(settle_clock(changed, context.now), context)


def _signed(room: Room, first: int, actor: Actor) -> Room:
    """Whatever a command announces says who gave it."""
    if room.public.next_news == first:
        return room
    news = (replace(each, by=actor.name) if each.id >= first else each for each in room.public.announcements)
    return room.with_public(replace(room.public, announcements=tuple(news)))


def _kinds(base: Any) -> Iterator[type[Command]]:
    for kind in base.__subclasses__():
        yield from [kind] if "type" in kind.model_fields else _kinds(kind)


for _module in (
    *walk_packages(spyroom.room.__path__, "spyroom.room."),
    *walk_packages(spyroom.games.__path__, "spyroom.games."),
):
    import_module(_module.name)

AnyCommand: Any = Annotated[
    reduce(operator.or_, sorted(set(_kinds(Command)), key=lambda kind: kind.__name__)),
    Field(discriminator="type"),
]

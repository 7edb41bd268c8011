"""The one way in which commands change a room. They are found by their classes."""

import operator
from collections.abc import Iterator
from functools import reduce
from importlib import import_module
from pkgutil import walk_packages
from typing import Annotated, Any

from pydantic import Field, create_model

from spyroom.room.authority import powers
from spyroom.room.authority.actors import identify_member
from spyroom.room.command import Command, changing
from spyroom.room.people import attendance
from spyroom.room.settings.choices import Configure
from spyroom.room.state.credentials import Digest
from spyroom.room.state.game import Games
from spyroom.room.state.room import Context, Room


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
    changed = changing(changed.signing_news(room.public.next_news, by=actor.name), command.topics(actor))
    return context.games.of(changed.public).settle(attendance.settle(changed), context)


def any_command(games: Games, settings_change: Any) -> Any:
    """The shape of all those in the room's folders and in the games'."""
    for package in ("spyroom.room", *(type(game).__module__.rpartition(".")[0] for game in games.all)):
        for module in walk_packages(import_module(package).__path__, f"{package}."):
            import_module(module.name)
    configure = create_model(
        "Configure", __base__=Configure, __doc__=Configure.__doc__, settings=(settings_change, ...)
    )
    kinds = sorted({*_kinds(Command), configure} - {Configure}, key=lambda kind: kind.__name__)
    return Annotated[reduce(operator.or_, kinds), Field(discriminator="type")]


def _kinds(base: Any) -> Iterator[type[Command]]:
    for kind in base.__subclasses__():
        yield from [kind] if "type" in kind.model_fields else _kinds(kind)

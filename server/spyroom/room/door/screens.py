"""The devices that are in a room without being anybody's phone: its hosts, and those that show the board."""

from typing import Literal

from spyroom.refusal import Refusal
from spyroom.room.authority import cases
from spyroom.room.authority.actors import Actor, identify_arrival, insider
from spyroom.room.command import Command
from spyroom.room.door.privacy import with_new_invitation
from spyroom.room.door.state import Bearer, Screen
from spyroom.room.state.credentials import Digest
from spyroom.room.state.fields import Invite, Message
from spyroom.room.state.room import Context, Room
from spyroom.values import replace

MAX_HOSTS = 20
MAX_WATCHERS = 200


class NewScreen(Message):
    invite: Invite


class RemoveScreen(Command):
    """Sign a screen out. Only a host removes a host."""

    needs = ("manage",)

    type: Literal["remove_screen"]
    screen: str

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        screen = room.access.screens.get(self.screen)
        if screen is None:
            return room
        if screen.host:
            cases.expect_may_name_hosts(room.public, actor)
        gone = [token for token, bearer in room.access.tokens.items() if bearer.who == self.screen]
        askers = room.access.askers
        room = room.without_requests(
            lambda each: (asker := askers.get(each.id)) and (asker.token in gone or asker.shown in gone)
        )
        room = room.with_access(room.access.without_screen(self.screen))
        return with_new_invitation(room, context.chance.randbytes(16)).announcing("screen_removed")


def invited(room: Room, invite: str, token: Digest, context: Context) -> Room:
    if not room.public.private:
        raise Refusal("not_now", "door.is_open")
    identify_arrival(room, invite)
    return let_in(room, token, Screen(), context)


def let_in(room: Room, token: Digest, screen: Screen, context: Context) -> Room:
    """Past the limit, the oldest of its kind makes way, if possible one that is not connected."""
    access = without_watcher(room, token).access
    new = f"screen-{context.chance.randbytes(4).hex()}"
    alike = [each for each, other in access.screens.items() if other.host == screen.host]
    if len(alike) >= (MAX_HOSTS if screen.host else MAX_WATCHERS):
        heard = {access.tokens[each].who for each in context.connected if each in access.tokens}
        access = access.without_screen(min(alike, key=heard.__contains__))
    access = replace(access, screens=access.screens | {new: screen}).granting(token, Bearer(new))
    room = room.with_access(access)
    return room.announcing("host_added") if screen.host else room


def without_watcher(room: Room, *tokens: Digest | None) -> Room:
    """A screen that becomes somebody's phone keeps no second way in, which would outlast their removal."""
    for token in tokens:
        if (actor := insider(room, token)) and actor.role == "watcher" and actor.screen:
            room = room.with_access(room.access.without_screen(actor.screen))
    return room

"""What the server pushes to a screen."""

from typing import Literal

from msgspec import Raw
from typing_extensions import TypedDict

from spyroom.encoding import to_json
from spyroom.game.cards import Team
from spyroom.room.actors import Actor
from spyroom.room.room import Room
from spyroom.room.views import View, view
from spyroom.room.views.public import public_view
from spyroom.room.views.you import You, you


class ViewFrame(TypedDict):
    """`now` is the server's time, by which a screen reads deadlines. `build` changes with an upgrade."""

    type: Literal["view"]
    view: View
    you: You
    now: float
    build: str


class PingFrame(TypedDict):
    type: Literal["ping"]
    now: float


class ViewFrames:
    """One moment's `ViewFrame` for each screen. The view in it is encoded once for each audience."""

    def __init__(self, room: Room, now: float, build: str) -> None:
        self._room = room
        self._head = {"type": "view", "now": now, "build": build}
        self._public = public_view(room.public)
        self._views: dict[Team | None, Raw] = {}

    def frame_for(self, actor: Actor) -> str:
        if actor.seat not in self._views:
            self._views[actor.seat] = Raw(to_json(view(self._room, actor.seat, self._public)))
        own = {"view": self._views[actor.seat], "you": you(self._room.public, actor)}
        return to_json({**self._head, **own}).decode()


def ping_frame(now: float) -> str:
    return to_json(PingFrame(type="ping", now=now)).decode()

"""What the server pushes to a screen."""

from collections.abc import Iterable, Iterator
from typing import Literal, NotRequired

from msgspec import Raw
from typing_extensions import TypedDict

from spyroom.encoding import to_json
from spyroom.games import GAMES
from spyroom.refusal import Refusal
from spyroom.room.authority.actors import farewell, recognise
from spyroom.room.people.you import You, you
from spyroom.room.state.game import Audience
from spyroom.room.state.room import Room
from spyroom.room.view import View, audience_of, public_view, view
from spyroom.service.screens import Screen


class ViewFrame(TypedDict):
    """`now` is the server's time, by which a screen reads deadlines. `build` changes with an upgrade.

    `token` is for a watcher that had none when the room turned private."""

    type: Literal["view"]
    view: View
    you: You
    now: float
    build: str
    token: NotRequired[str]


class PingFrame(TypedDict):
    type: Literal["ping"]
    now: float


def view_frames(room: Room, screens: Iterable[Screen], now: float, build: str) -> Iterator[str | Refusal]:
    """For each screen its `ViewFrame`, or why it may no longer see the room."""
    public = public_view(room.public, GAMES)
    views: dict[Audience, Raw] = {}
    for screen in screens:
        actor = recognise(room, screen.token)
        if actor is None:
            yield farewell(room, screen.token)
            continue
        audience = audience_of(room, actor)
        if audience not in views:
            views[audience] = Raw(to_json(view(room, audience, GAMES, public)))
        frame = {
            "type": "view",
            "view": views[audience],
            "you": you(room, actor, screen.token),
            "now": now,
            "build": build,
        }
        yield to_json(frame | {"token": screen.given} if screen.given else frame).decode()


def ping_frame(now: float) -> str:
    return to_json(PingFrame(type="ping", now=now)).decode()

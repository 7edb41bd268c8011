"""What the server pushes to a screen."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from spyroom.encoding import to_json
from spyroom.games import GAMES
from spyroom.refusal import Refusal
from spyroom.room.authority.actors import farewell, recognise
from spyroom.room.people.you import You, you
from spyroom.room.state.game import Audience
from spyroom.room.state.room import Room
from spyroom.room.view import View, audience_of, public_view, view
from spyroom.service.screens import Frame, Screen


class ViewFrame(TypedDict):
    """`now` is the server's time, by which a screen reads deadlines. `build` changes with an upgrade.

    `token` is for a watcher that had none when the room turned private."""

    type: Literal["view"]
    view: View
    you: You
    now: float
    build: str
    token: NotRequired[str]


class Operation(TypedDict):
    op: Literal["add", "remove", "replace"]
    path: str
    value: NotRequired[Any]


class PatchFrame(TypedDict):
    """A JSON Patch to the last `ViewFrame` as this socket has it, for one that has asked for `patches`."""

    type: Literal["patch"]
    patch: list[Operation]


class PingFrame(TypedDict):
    type: Literal["ping"]
    now: float


def view_frames(room: Room, screens: Iterable[Screen], now: float, build: str) -> Iterator[Frame | Refusal]:
    """For each screen its `ViewFrame`, or why it may no longer see the room."""
    public = public_view(room.public, GAMES)
    views: dict[Audience, bytes] = {}
    for_all = {"now": to_json(now), "build": to_json(build)}
    for screen in screens:
        actor = recognise(room, screen.token)
        if actor is None:
            yield farewell(room, screen.token)
            continue
        audience = audience_of(room, actor)
        if audience not in views:
            views[audience] = to_json(view(room, audience, GAMES, public))
        frame = {"view": views[audience], "you": to_json(you(room, actor, screen.token)), **for_all}
        yield frame | {"token": to_json(screen.given)} if screen.given else frame


def ping_frame(now: float) -> str:
    return to_json(PingFrame(type="ping", now=now)).decode()

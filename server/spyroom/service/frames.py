"""What the server pushes to a screen."""

from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Raw
from typing_extensions import TypedDict

from spyroom.encoding import to_json
from spyroom.game.cards import Team
from spyroom.refusal import Refusal
from spyroom.room.actors import farewell, recognise
from spyroom.room.credentials import Digest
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


def view_frames(
    room: Room, tokens: Iterable[Digest | None], now: float, build: str
) -> Iterator[str | Refusal]:
    """For each token its `ViewFrame`, or why it no longer holds."""
    public = public_view(room.public)
    views: dict[Team | None, Raw] = {}
    for token in tokens:
        actor = recognise(room, token)
        if actor is None:
            yield farewell(room, token)
            continue
        if actor.seat not in views:
            views[actor.seat] = Raw(to_json(view(room, actor.seat, public)))
        own = {"view": views[actor.seat], "you": you(room.public, actor)}
        yield to_json({"type": "view", **own, "now": now, "build": build}).decode()


def ping_frame(now: float) -> str:
    return to_json(PingFrame(type="ping", now=now)).decode()

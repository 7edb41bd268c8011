"""What the server pushes to a screen."""

from typing import Literal

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from spyroom.room.views import View


class ViewFrame(TypedDict):
    """`now` is the server's time, by which a screen reads deadlines. `build` changes with an upgrade."""

    type: Literal["view"]
    view: View
    now: float
    build: str


class PingFrame(TypedDict):
    type: Literal["ping"]
    now: float


_VIEW = TypeAdapter(ViewFrame)
_PING = TypeAdapter(PingFrame)


def view_frame(view: View, now: float, build: str) -> str:
    return _VIEW.dump_json({"type": "view", "view": view, "now": now, "build": build}).decode()


def ping_frame(now: float) -> str:
    return _PING.dump_json({"type": "ping", "now": now}).decode()

"""What the server pushes to a screen."""

from typing import Literal

from typing_extensions import TypedDict

from spyroom.encoding import to_json
from spyroom.game.cards import Team
from spyroom.room.room import Room
from spyroom.room.views import View, public_view, secrets


class ViewFrame(TypedDict):
    """`now` is the server's time, by which a screen reads deadlines. `build` changes with an upgrade."""

    type: Literal["view"]
    view: View
    now: float
    build: str


class PingFrame(TypedDict):
    type: Literal["ping"]
    now: float


class ViewFrames(dict[Team | None, str]):
    """One moment's `ViewFrame` for each audience. The public part, nearly all of it, is encoded only once."""

    def __init__(self, room: Room, now: float, build: str) -> None:
        self._room = room
        public = to_json(public_view(room)).removesuffix(b"}")
        self._opening = b'{"type":"view","now":%r,"build":%b,"view":%b,' % (now, to_json(build), public)

    def __missing__(self, seat: Team | None) -> str:
        ending = to_json(secrets(self._room, seat)).removeprefix(b"{")
        frame = self[seat] = b"".join((self._opening, ending, b"}")).decode()
        return frame


def ping_frame(now: float) -> str:
    return to_json(PingFrame(type="ping", now=now)).decode()

"""What the server pushes to a screen."""

from collections.abc import Mapping
from dataclasses import fields
from operator import attrgetter
from typing import Literal

from typing_extensions import TypedDict

from spyroom.encoding import to_json
from spyroom.game.cards import Team
from spyroom.room.actors import recognise
from spyroom.room.credentials import Digest
from spyroom.room.public import Play, Public
from spyroom.room.room import Room
from spyroom.room.views import View
from spyroom.room.views.public import company_view, progress_view
from spyroom.room.views.secrets import secrets
from spyroom.room.views.you import You, you

# Named by what they leave out, so that a new field counts without anybody's remembering.
_OF_PUBLIC = attrgetter(*{field.name for field in fields(Public)} - {"step", "series", "play"})
_OF_PLAY = attrgetter(*{field.name for field in fields(Play)} - {"board", "clock", "undo"})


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


class Company:
    """What a room's frames say of its people and settings, kept encoded for as long as only moves follow."""

    def __init__(self) -> None:
        self._basis: object = None
        self.members = ""
        self.readers: dict[Digest | None, tuple[Team | None, str]] = {}
        """The audience and the `You` of each token that has been recognised."""

    def update(self, room: Room) -> None:
        public, play = room.public, room.public.play
        basis = room.access, _OF_PUBLIC(public), play and (_OF_PLAY(play), play.board.result)
        if basis != self._basis:
            self._basis, self.members, self.readers = basis, _members(company_view(public)), {}


class ViewFrames:
    """One moment's `ViewFrame` for each screen, put together from parts that are encoded once each."""

    def __init__(self, room: Room, company: Company, now: float, build: str) -> None:
        company.update(room)
        self._room, self._readers = room, company.readers
        self._head = _members({"type": "view", "now": now, "build": build})
        progress = {"code": room.code, "revision": room.revision, **progress_view(room.public)}
        self._public = f"{_members(progress)},{company.members}"
        self._views: dict[Team | None, str] = {}

    def frame_for(self, token: Digest | None) -> str | None:
        """None once the token no longer holds."""
        if token not in self._readers:
            if (actor := recognise(self._room, token)) is None:
                return None
            self._readers[token] = actor.seat, to_json(you(self._room.public, actor)).decode()
        seat, own = self._readers[token]
        if seat not in self._views:
            self._views[seat] = f"{{{self._public},{_members(secrets(self._room, seat))}}}"
        return f'{{{self._head},"view":{self._views[seat]},"you":{own}}}'


def ping_frame(now: float) -> str:
    return to_json(PingFrame(type="ping", now=now)).decode()


def _members(values: Mapping[str, object]) -> str:
    """A JSON object without its braces."""
    return to_json(values).decode()[1:-1]

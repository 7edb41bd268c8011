"""What the server pushes to a screen."""

from dataclasses import fields
from operator import attrgetter
from typing import Literal

from msgspec import Raw
from typing_extensions import TypedDict

from spyroom.encoding import to_json
from spyroom.game.cards import Team
from spyroom.room.actors import recognise
from spyroom.room.credentials import Digest
from spyroom.room.public import Play, Public
from spyroom.room.room import Room
from spyroom.room.views import View
from spyroom.room.views.public import company_view, progress_view
from spyroom.room.views.secrets import secrets, with_meant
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
        self.fields: dict[str, Raw] = {}
        self.readers: dict[Digest | None, tuple[Team | None, Raw]] = {}
        """The audience and the `You` of each token that has been recognised."""

    def update(self, room: Room) -> None:
        public, play = room.public, room.public.play
        basis = room.access, _OF_PUBLIC(public), play and (_OF_PLAY(play), play.board.result)
        if basis != self._basis:
            self._basis, self.readers = basis, {}
            self.fields = {name: _encoded(value) for name, value in company_view(public).items()}


class ViewFrames:
    """One moment's `ViewFrame` for each screen. The view in it is encoded once for each audience."""

    def __init__(self, room: Room, company: Company, now: float, build: str) -> None:
        company.update(room)
        self._room, self._readers, self._now, self._build = room, company.readers, now, build
        progress = progress_view(room.public)
        self._game = progress["game"]
        self._public = {"code": room.code, "revision": room.revision, **progress, **company.fields}
        self._views: dict[Team | None, Raw] = {}

    def frame_for(self, token: Digest | None) -> str | None:
        """None once the token no longer holds."""
        room = self._room
        if token not in self._readers:
            if (actor := recognise(room, token)) is None:
                return None
            self._readers[token] = actor.seat, _encoded(you(room.public, actor))
        seat, own = self._readers[token]
        if seat not in self._views:
            game = with_meant(self._game, room, seat)
            self._views[seat] = _encoded({**self._public, "game": game, **secrets(room, seat)})
        frame = {
            "type": "view",
            "now": self._now,
            "build": self._build,
            "view": self._views[seat],
            "you": own,
        }
        return to_json(frame).decode()


def ping_frame(now: float) -> str:
    return to_json(PingFrame(type="ping", now=now)).decode()


def _encoded(value: object) -> Raw:
    return Raw(to_json(value))

"""What the server pushes to a screen."""

from collections.abc import Mapping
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
from spyroom.room.views.secrets import secrets, with_meant
from spyroom.room.views.you import You, you

# Named by what they leave out, so that a new field counts without anybody's remembering.
_OF_PUBLIC = attrgetter(*{*Public.__struct_fields__} - {"step", "series", "play"})
_OF_PLAY = attrgetter(*{*Play.__struct_fields__} - {"board", "clock", "undo"})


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
        self.fields = b""
        self.readers: dict[Digest | None, tuple[Team | None, bytes]] = {}
        """The audience and the `You` of each token that has been recognised."""

    def update(self, room: Room) -> None:
        public, play = room.public, room.public.play
        basis = room.access, _OF_PUBLIC(public), play and (_OF_PLAY(play), play.board.result)
        if basis != self._basis:
            self._basis, self.readers = basis, {}
            self.fields = _fields(company_view(public))


class ViewFrames:
    """One moment's `ViewFrame` for each screen. What audiences have in common is encoded once."""

    def __init__(self, room: Room, company: Company, now: float, build: str) -> None:
        company.update(room)
        self._room, self._company = room, company
        self._head = _fields({"type": "view", "now": now, "build": build})
        progress = progress_view(room.public)
        self._game = progress["game"]
        self._progress = {"code": room.code, "revision": room.revision, **progress}
        self._public = _fields(self._progress)
        self._openings: dict[Team | None, bytes] = {}

    def frame_for(self, token: Digest | None) -> bytes | None:
        """None once the token no longer holds."""
        room, readers = self._room, self._company.readers
        if token not in readers:
            if (actor := recognise(room, token)) is None:
                return None
            readers[token] = actor.seat, to_json(you(room.public, actor)) + b"}"
        seat, ending = readers[token]
        if seat not in self._openings:
            self._openings[seat] = self._opening(seat)
        return self._openings[seat] + ending

    def _opening(self, seat: Team | None) -> bytes:
        """An audience's frame, up to the value of `you`."""
        game = with_meant(self._game, self._room, seat)
        progress = self._public if game is self._game else _fields({**self._progress, "game": game})
        parts = self._head, progress, self._company.fields, _fields(secrets(self._room, seat))
        return b'{%b,"view":{%b,%b,%b},"you":' % parts


def ping_frame(now: float) -> bytes:
    return to_json(PingFrame(type="ping", now=now))


def _fields(value: Mapping[str, object]) -> bytes:
    """A JSON object without its braces."""
    return to_json(value)[1:-1]

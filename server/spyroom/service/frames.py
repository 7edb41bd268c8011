"""What the server pushes to a screen."""

from collections.abc import Mapping
from operator import attrgetter
from typing import Literal

from typing_extensions import TypedDict

from spyroom.encoding import to_json
from spyroom.game.cards import Team
from spyroom.refusal import Refusal
from spyroom.room.actors import farewell, recognise
from spyroom.room.credentials import Digest
from spyroom.room.public import Play, Public
from spyroom.room.room import Room
from spyroom.room.views import View
from spyroom.room.views.public import company_view, progress_view
from spyroom.room.views.secrets import secrets, with_meant
from spyroom.room.views.you import You, you

# Named by what they leave out, so that a new field counts without anybody's remembering.
_OF_PUBLIC = attrgetter(*{*Public.__struct_fields__} - {"step", "play"})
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

    def __init__(self, room: Room) -> None:
        self._basis = _basis(room)
        self.fields = _fields(company_view(room.public))
        self.readers: dict[Digest | None, tuple[Team | None, str]] = {}
        """The audience and the `You` of each token that has been recognised."""

    def following(self, room: Room) -> "Company":
        return self if _basis(room) == self._basis else Company(room)


class ViewFrames:
    """One moment's `ViewFrame` for each screen. What audiences have in common is encoded once."""

    def __init__(self, room: Room, company: Company, now: float, build: str) -> None:
        self._room, self._company = room, company
        self._head = _fields({"type": "view", "now": now, "build": build})
        progress = progress_view(room.public)
        self._game = progress["game"]
        self._progress = {"code": room.code, "revision": room.revision, **progress}
        self._public = _fields(self._progress)
        self._openings: dict[Team | None, str] = {}

    @property
    def size(self) -> int:
        """About that of one frame."""
        return len(self._public) + len(self._company.fields)

    def frame_for(self, token: Digest | None) -> str | Refusal:
        """A refusal once the token no longer holds."""
        room, readers = self._room, self._company.readers
        if token not in readers:
            if (actor := recognise(room, token)) is None:
                return farewell(room, token)
            readers[token] = actor.seat, to_json(you(room.public, actor)).decode() + "}"
        seat, ending = readers[token]
        return (self._openings.get(seat) or self._open(seat)) + ending

    def _open(self, seat: Team | None) -> str:
        """An audience's frame, up to the value of `you`."""
        progress, room = self._public, self._room
        if (game := with_meant(self._game, room, seat)) is not self._game:
            progress = _fields({**self._progress, "game": game})
        company, secret = self._company.fields, _fields(secrets(room, seat))
        self._openings[seat] = f'{{{self._head},"view":{{{progress},{company},{secret}}},"you":'
        return self._openings[seat]


def ping_frame(now: float) -> str:
    return to_json(PingFrame(type="ping", now=now)).decode()


def _basis(room: Room) -> object:
    public, play = room.public, room.public.play
    return room.secret.access, _OF_PUBLIC(public), play and (_OF_PLAY(play), play.board.result)


def _fields(value: Mapping[str, object]) -> str:
    """A JSON object without its braces."""
    return to_json(value)[1:-1].decode()

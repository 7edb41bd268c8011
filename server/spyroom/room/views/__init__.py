"""What each audience sees. Every field is named here, so nothing that a room gains is sent by itself."""

from spyroom.game.cards import Team
from spyroom.room.room import Room
from spyroom.room.views.public import PublicView, public_view
from spyroom.room.views.secrets import Secrets, secrets, with_meant


class View(PublicView, Secrets):
    """A room as one audience sees it."""

    code: str
    revision: int


def view(room: Room, seat: Team | None) -> View:
    public = public_view(room.public)
    public["game"] = with_meant(public["game"], room, seat)
    return {"code": room.code, "revision": room.revision, **public, **secrets(room, seat)}

"""What each audience sees. Every field is named here, so nothing that a room gains is sent by itself."""

from spyroom.game.cards import Team
from spyroom.room.room import Room
from spyroom.room.views.public import PublicView, public_view
from spyroom.room.views.secrets import Secrets, secrets


class View(PublicView, Secrets):
    """A room as one audience sees it."""

    code: str
    revision: int


def view(room: Room, seat: Team | None) -> View:
    return {"code": room.code, "revision": room.revision, **public_view(room.public), **secrets(room, seat)}

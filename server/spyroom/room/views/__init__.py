"""What each audience sees. Every field is named here, so nothing that a room gains is sent by itself."""

from spyroom.room.state.room import Room
from spyroom.room.views.public import PublicView, public_view
from spyroom.room.views.secrets import Audience, Secrets, secrets, with_meant


class View(PublicView, Secrets):
    """A room as one audience sees it."""

    code: str
    revision: int


def view(room: Room, audience: Audience, public: PublicView | None = None) -> View:
    """`public` is this room's, for a caller who needs it for several audiences."""
    public = public or public_view(room.public)
    game = with_meant(public["game"], room, audience.seat)
    return {"code": room.code, "revision": room.revision, **public, "game": game, **secrets(room, audience)}

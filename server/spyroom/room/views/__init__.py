"""What each audience sees. Every field is named here, so nothing that a room gains is sent by itself."""

from spyroom.games.teams.secret_views import Audience, Secrets, secrets, with_meant
from spyroom.room.state.room import Room
from spyroom.room.view import PublicView, public_view


class View(PublicView, Secrets):
    """A room as one audience sees it."""

    code: str
    revision: int


def view(room: Room, audience: Audience, public: PublicView | None = None) -> View:
    """`public` is this room's, for a caller who needs it for several audiences."""
    public = public or public_view(room.public)
    game = with_meant(public["game"], room, audience.seat)
    return {"code": room.code, "revision": room.revision, **public, "game": game, **secrets(room, audience)}

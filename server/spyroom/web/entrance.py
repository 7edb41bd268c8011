"""What both doors do before they reach a room: find it by its code, and learn who is calling."""

from starlette.requests import HTTPConnection

from spyroom.refusal import Refusal
from spyroom.room.authority.actors import identify, insider
from spyroom.room.door.codes import read_code
from spyroom.room.state.credentials import Digest, digest
from spyroom.room.state.room import Room
from spyroom.web.rates import address_of
from spyroom.web.site import site_of


def bearer_text(connection: HTTPConnection) -> str | None:
    header = connection.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def bearer(connection: HTTPConnection) -> Digest | None:
    token = bearer_text(connection)
    return None if token is None else digest(token)


async def enter_room(connection: HTTPConnection, typed: str, token: Digest | None) -> Room:
    """Every way to learn anything of a room leads through here."""
    room = await find_room(connection, typed, token)
    if room.public.private:
        identify(room, token)
    return room


async def find_room(connection: HTTPConnection, typed: str, token: Digest | None) -> Room:
    """For the routes at the door, whose rules decide who gets in."""
    site, address = site_of(connection), address_of(connection)
    try:
        room = await site.service.visit(read_code(typed), token)
    except Refusal as refusal:
        if refusal.code == "no_room":
            site.rates.count_wrong_code(address, typed, by_socket=connection.scope["type"] == "websocket")
        raise
    # Whoever is trying codes learns nothing from a hit, while players behind the same address play on.
    if insider(room, token) is None:
        site.rates.check("wrong_code", address)
    return room

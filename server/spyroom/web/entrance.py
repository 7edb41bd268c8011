"""What both doors do before they reach a room: find it by its code, and learn who is calling."""

from starlette.requests import HTTPConnection

from spyroom.refusal import Refusal
from spyroom.room.actors import recognise
from spyroom.room.codes import read_code
from spyroom.room.credentials import Digest, digest
from spyroom.room.room import Room
from spyroom.web.rates import address_of
from spyroom.web.site import site_of


def bearer(connection: HTTPConnection) -> Digest | None:
    header = connection.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    return digest(token.strip() if scheme.lower() == "bearer" else "")


async def find_room(connection: HTTPConnection, typed: str, token: Digest | None) -> Room:
    site, address = site_of(connection), address_of(connection)
    try:
        room = await site.service.visit(read_code(typed), token)
    except Refusal as refusal:
        if refusal.code == "no_room":
            site.rates.count_wrong_code(address, typed, by_socket=connection.scope["type"] == "websocket")
        raise
    # Whoever is trying codes learns nothing from a hit, while players behind the same address play on.
    if token is None or recognise(room, token) is None:
        site.rates.check("wrong_code", address)
    return room

"""A request from a device that is not yet who it wants to be. It lapses when the device stops asking."""

from spyroom.refusal import Refusal
from spyroom.room.authority.actors import farewell, insider
from spyroom.room.door.state import Asker, Request, RequestKind
from spyroom.room.state.credentials import Digest
from spyroom.room.state.room import Connected, Room
from spyroom.values import replace

LAPSE_SECONDS = 60
NOTED_EVERY_SECONDS = 10


def ask(room: Room, request: Request, asker: Asker, now: float) -> Room:
    room = room.with_request(request, asker)
    return room.with_access(replace(room.access, connected=room.access.connected | {asker.token: now}))


def expect_request(room: Room, kind: RequestKind, request_id: str) -> Request:
    for request in room.public.requests:
        if (request.kind, request.id) == (kind, request_id):
            return request
    raise Refusal("not_now", "door.not_asked")


def take_back(room: Room, token: Digest | None) -> Room:
    """Whatever this device or its person has asked for."""
    actor = insider(room, token)
    if token is None or not (actor or room.access.is_asking(token)):
        raise farewell(room, token) if token else Refusal("bad_token", "door.no_token")
    later = room.without_requests_of(token)
    later = later.without_requests(lambda request: actor and actor.id and request.asker == actor.id)
    for request in room.public.requests:
        if request.name and request not in later.public.requests:
            later = later.announcing("request_withdrawn", name=request.name)
    return later


def heard_of(room: Room, connected: Connected) -> dict[Digest, float]:
    """What all servers know together, of the tokens on which a request depends."""
    stored = room.access.connected
    everybody = room.access.tokens if room.public.request("comeback") else {}
    tokens = [*everybody, *(asker.token for asker in room.access.askers.values())]
    known = [token for token in tokens if token in stored or token in connected]
    return {token: max(stored.get(token, 0), connected.get(token, 0)) for token in known}


def pass_time(room: Room, now: float, connected: Connected) -> Room:
    heard = heard_of(room, connected)
    askers = room.access.askers
    if any(at - room.access.connected.get(token, 0) >= NOTED_EVERY_SECONDS for token, at in heard.items()):
        room = room.with_access(replace(room.access, connected=heard))
    return room.without_requests(
        lambda request: request.id in askers and now - heard[askers[request.id].token] >= LAPSE_SECONDS
    )

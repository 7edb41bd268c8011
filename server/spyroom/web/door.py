"""The routes by which somebody gets into a room, or back into it."""

from fastapi import APIRouter, Request
from pydantic import TypeAdapter
from typing_extensions import TypedDict

from spyroom.game.cards import Team
from spyroom.room.authority import powers
from spyroom.room.authority.actors import identify_member
from spyroom.room.door.knocks import Knock
from spyroom.room.door.screens import NewScreen
from spyroom.room.people.comebacks import Comeback
from spyroom.room.people.joining import NewPlayer
from spyroom.room.people.sitting import SeatClaim
from spyroom.room.views.public import player_view
from spyroom.service.service import Admission
from spyroom.web import api, messages
from spyroom.web.addresses import invitation
from spyroom.web.api import Code, counted
from spyroom.web.bodies import parse, read_body
from spyroom.web.entrance import bearer, enter_room, find_room
from spyroom.web.rates import address_of
from spyroom.web.schema import MAY_HAVE_TOKEN, NEEDS_TOKEN, takes
from spyroom.web.site import site_of

router = APIRouter(responses=api.router.responses)

_NEW_PLAYER = TypeAdapter(NewPlayer)
_SEAT_CLAIM = TypeAdapter(SeatClaim)
_COMEBACK = TypeAdapter(Comeback)
_KNOCK = TypeAdapter(Knock)
_NEW_SCREEN = TypeAdapter(NewScreen)


class ScreenInfo(TypedDict):
    """`name` is the one that it knocked with, and `own` marks the caller."""

    id: str
    host: bool
    name: str | None
    own: bool


class Absentee(TypedDict):
    id: str
    name: str


class Screens(TypedDict):
    """`away` has those who are not among the players just now, and whose phones are still let in."""

    screens: list[ScreenInfo]
    away: list[Absentee]


@router.post("/api/rooms/{code}/players", status_code=201, openapi_extra=takes(NewPlayer) | MAY_HAVE_TOKEN)
async def join(request: Request, code: Code) -> messages.Admitted:
    """Join as an operative, or come back on another phone."""
    token, service = bearer(request), counted(request, "join")
    room = await find_room(request, code, token)
    body = parse(_NEW_PLAYER, await read_body(request))
    return _admitted(await service.join(room.code, body, token))


@router.post("/api/rooms/{code}/seats/{team}", openapi_extra=takes(SeatClaim) | MAY_HAVE_TOKEN)
async def take_seat(request: Request, code: Code, team: Team) -> messages.Admitted:
    """Take a spymaster's seat, or move it to this device. A player's token keeps them the same player."""
    token, service = bearer(request), counted(request, "join")
    room = await (enter_room if token else find_room)(request, code, token)
    claim = parse(_SEAT_CLAIM, await read_body(request))
    return _admitted(await service.take_seat(room.code, team, claim, token))


@router.post("/api/rooms/{code}/comebacks", status_code=202, openapi_extra=takes(Comeback) | MAY_HAVE_TOKEN)
async def come_back(request: Request, code: Code) -> messages.Token:
    """Ask the table to be given back a person, their seat and their lead, without a PIN."""
    token, service = bearer(request), counted(request, "join")
    room = await find_room(request, code, token)
    return {"token": await service.come_back(room.code, parse(_COMEBACK, await read_body(request)), token)}


@router.post("/api/rooms/{code}/knocks", status_code=202, openapi_extra=takes(Knock))
async def knock(request: Request, code: Code) -> messages.Token:
    """Ask to be let in. Keep reading the room with the token, or the knock lapses."""
    service = counted(request, "join")
    room = await find_room(request, code, None)
    body = parse(_KNOCK, await read_body(request))
    return {"token": await service.knock(room.code, body, address_of(request))}


@router.delete("/api/rooms/{code}/requests", status_code=204, openapi_extra=NEEDS_TOKEN)
async def take_back(request: Request, code: Code) -> None:
    """Take back whatever the caller has asked for: to come in, to come back, a seat or the lead."""
    token, service = bearer(request), counted(request, "command")
    await service.take_back((await find_room(request, code, token)).code, token)


@router.get("/api/rooms/{code}/invitation", openapi_extra=MAY_HAVE_TOKEN)
async def get_invitation(request: Request, code: Code) -> messages.Invitation:
    """The address that the room's QR code holds."""
    return invitation(request, site_of(request).hosting, await enter_room(request, code, bearer(request)))


@router.post("/api/rooms/{code}/screens", status_code=201, openapi_extra=takes(NewScreen))
async def add_screen(request: Request, code: Code) -> messages.Token:
    """Exchange a private room's invitation for a watcher's token."""
    service = counted(request, "join")
    room = await find_room(request, code, None)
    return {"token": await service.invite(room.code, parse(_NEW_SCREEN, await read_body(request)).invite)}


@router.get("/api/rooms/{code}/screens", openapi_extra=NEEDS_TOKEN)
async def list_screens(request: Request, code: Code) -> Screens:
    """The hosts, and the watchers that have a token, oldest first."""
    token = bearer(request)
    room = await enter_room(request, code, token)
    powers.expect(room.public, actor := identify_member(room, token), "manage")
    return {
        "screens": [
            {"id": each, "host": screen.host, "name": screen.name, "own": each == actor.screen}
            for each, screen in room.access.screens.items()
        ],
        "away": [
            {"id": person.id, "name": person.name}
            for person in room.public.people.values()
            if person.presence == "away" and room.access.has_phone(person.id)
        ],
    }


def _admitted(admission: Admission) -> messages.Admitted:
    admitted: messages.Admitted = {
        "token": admission.token,
        "player": player_view(admission.room.public, admission.player),
    }
    return admitted | {"pin": admission.made_pin} if admission.made_pin else admitted

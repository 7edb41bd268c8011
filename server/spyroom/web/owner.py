"""The routes of the server's owner."""

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter
from typing_extensions import TypedDict

from spyroom.encoding import to_json
from spyroom.room.door.codes import read_code
from spyroom.service.service import Service
from spyroom.web import api, messages
from spyroom.web.api import Code, counted
from spyroom.web.bodies import parse, read_body
from spyroom.web.entrance import bearer_text
from spyroom.web.schema import NEEDS_TOKEN, takes

router = APIRouter(responses=api.router.responses)

_TICKET = TypeAdapter(messages.Ticket)


class ListedRoom(TypedDict):
    """`used` is when it was last played in or looked at, in seconds since 1970."""

    code: str
    name: str | None
    used: float


class ListedRooms(TypedDict):
    rooms: list[ListedRoom]


@router.post("/api/owner", status_code=201, openapi_extra=takes(messages.Ticket))
async def become_owner(request: Request) -> messages.Token:
    """Exchange the ticket in a link from `spyroom rooms` for the owner's token. Each works once."""
    service = counted(request, "join")
    return {"token": await service.owner.redeem(parse(_TICKET, await read_body(request)).ticket)}


@router.delete("/api/owner", status_code=204, openapi_extra=NEEDS_TOKEN)
async def sign_owners_out(request: Request) -> None:
    """End every owner's token and link."""
    await (await _as_owner(request)).owner.sign_everybody_out()


@router.get("/api/owner/rooms", response_model=ListedRooms, openapi_extra=NEEDS_TOKEN)
async def list_rooms(request: Request) -> Response:
    """Every room, the latest first."""
    rooms = await (await _as_owner(request)).storage.listed()
    return Response(to_json({"rooms": rooms}), media_type="application/json")


@router.post("/api/owner/rooms/{code}/hosts", status_code=201, openapi_extra=NEEDS_TOKEN)
async def open_as_host(request: Request, code: Code) -> messages.Token:
    """A host's token for any room."""
    return {"token": await (await _as_owner(request)).add_host(read_code(code))}


@router.delete("/api/owner/rooms/{code}", status_code=204, openapi_extra=NEEDS_TOKEN)
async def delete_any_room(request: Request, code: Code) -> None:
    """Delete any room, even a damaged one."""
    await (await _as_owner(request)).rooms.delete(read_code(code))


async def _as_owner(request: Request) -> Service:
    service = counted(request, "command")
    await service.owner.expect(bearer_text(request))
    return service

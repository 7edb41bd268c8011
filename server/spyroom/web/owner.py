"""The routes of the server's owner."""

from typing import Annotated

from fastapi import APIRouter, Depends, Response
from typing_extensions import TypedDict

from spyroom.room.door.codes import read_code
from spyroom.service.service import Service
from spyroom.web import messages
from spyroom.web.callers import Code, Commanding, Joining
from spyroom.web.refusals import JsonResponse
from spyroom.web.schema import NEEDS_TOKEN, takes

router = APIRouter()


class ListedRoom(TypedDict):
    """`used` is when it was last played in or looked at, in seconds since 1970."""

    code: str
    name: str | None
    used: float


class ListedRooms(TypedDict):
    rooms: list[ListedRoom]


async def _as_owner(call: Commanding) -> Service:
    await call.service.owner.expect(call.bearer)
    return call.service


Owned = Annotated[Service, Depends(_as_owner)]


@router.post("/api/owner", status_code=201, openapi_extra=takes(messages.Ticket))
async def become_owner(call: Joining) -> messages.Token:
    """Exchange the ticket in a link from `spyroom rooms` for the owner's token. Each works once."""
    return {"token": await call.service.owner.redeem((await call.sent(messages.Ticket)).ticket)}


@router.delete("/api/owner", status_code=204, openapi_extra=NEEDS_TOKEN)
async def sign_owners_out(service: Owned) -> None:
    """End every owner's token and link."""
    await service.owner.sign_everybody_out()


@router.get("/api/owner/rooms", response_model=ListedRooms, openapi_extra=NEEDS_TOKEN)
async def list_rooms(service: Owned) -> Response:
    """Every room, the latest first."""
    return JsonResponse({"rooms": await service.storage.listed()})


@router.post("/api/owner/rooms/{code}/hosts", status_code=201, openapi_extra=NEEDS_TOKEN)
async def open_as_host(service: Owned, code: Code) -> messages.Token:
    """A host's token for any room."""
    return {"token": await service.add_screen(read_code(code), host=True)}


@router.delete("/api/owner/rooms/{code}", status_code=204, openapi_extra=NEEDS_TOKEN)
async def delete_any_room(service: Owned, code: Code) -> None:
    """Delete any room, even a damaged one."""
    await service.rooms.delete(read_code(code))

"""The routes for the banks' pictures and a table's photos."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Request, Response
from pydantic import TypeAdapter

from spyroom.pictures.banks import drawing
from spyroom.refusal import Refusal
from spyroom.room.authority.actors import identify_member
from spyroom.room.lobby import photos
from spyroom.room.state.fields import MAX_CAPTION
from spyroom.web import api, messages
from spyroom.web.api import Code, counted
from spyroom.web.bodies import MAX_BODY, check, parse, read_body, while_wanted
from spyroom.web.entrance import bearer, enter_room
from spyroom.web.schema import FILE_BODY, NEEDS_TOKEN, takes
from spyroom.web.site import site_of

router = APIRouter(responses=api.router.responses)

PhotoId = Annotated[str, Path(alias="id")]

MAX_HEIC = 6 * 2**20
"""A browser that cannot open one cannot shrink it either."""

_CAPTIONING = TypeAdapter(messages.Captioning)


@router.post("/api/rooms/{code}/photos", status_code=201, openapi_extra=FILE_BODY | NEEDS_TOKEN)
async def add_photo(
    request: Request,
    code: Code,
    caption: Annotated[str, Query(description=f"Up to {MAX_CAPTION} characters")] = "",
) -> messages.PhotoAdded:
    """Add a JPEG, PNG, WebP, GIF or HEIC to the table's own cards, in the lobby."""
    token, service = bearer(request), counted(request, "photo")
    room = await enter_room(request, code, token)
    photos.expect_space(room.public, identify_member(room, token))
    caption = check(_CAPTIONING, {"caption": caption}).caption
    is_heic = request.headers.get("content-type") in ("image/heic", "image/heif")
    upload = await read_body(request, MAX_HEIC if is_heic else MAX_BODY)
    async with while_wanted(request):
        jpeg = await service.photos.redraw(room.code, upload)
    photo, already = await service.photos.add(room.code, token, jpeg, caption)
    return {"id": photo.id, "picture": photo.picture, "already": already}


@router.get("/api/rooms/{code}/photos", openapi_extra=NEEDS_TOKEN)
async def list_photos(request: Request, code: Code) -> messages.Photos:
    """The table's photos, for its members."""
    token = bearer(request)
    room = await enter_room(request, code, token)
    return messages.photos_of(room, identify_member(room, token))


@router.patch("/api/rooms/{code}/photos/{id}", openapi_extra=takes(messages.Captioning) | NEEDS_TOKEN)
async def caption_photo(request: Request, code: Code, photo_id: PhotoId) -> messages.Photos:
    """Change a caption, in the lobby. For the table and whoever added the photo."""
    token, service = bearer(request), counted(request, "command")
    room = await enter_room(request, code, token)
    identify_member(room, token)
    body = parse(_CAPTIONING, await read_body(request))
    room = await service.photos.caption(room.code, token, photo_id, body.caption)
    return messages.photos_of(room, identify_member(room, token))


@router.delete("/api/rooms/{code}/photos/{id}", openapi_extra=NEEDS_TOKEN)
async def remove_photo(request: Request, code: Code, photo_id: PhotoId) -> messages.Photos:
    """Delete a photo, also from the board. For the table and whoever added it."""
    token, service = bearer(request), counted(request, "command")
    room = await enter_room(request, code, token)
    room = await service.photos.remove(room.code, token, photo_id)
    return messages.photos_of(room, identify_member(room, token))


@router.get("/photos/{photo_id}.jpg", include_in_schema=False)
async def photo_file(request: Request, photo_id: str) -> Response:
    jpeg = await site_of(request).service.photos.read(photo_id)
    return Response(jpeg, headers={"cache-control": "private, max-age=3600"}, media_type="image/jpeg")


@router.get("/pictures/{bank}/{name}.svg", include_in_schema=False)
async def picture_file(bank: str, name: str) -> Response:
    if (svg := drawing(bank, name)) is None:
        raise Refusal("not_found", "door.not_found")
    return Response(svg, headers={"cache-control": "public, max-age=604800"}, media_type="image/svg+xml")

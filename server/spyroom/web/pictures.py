"""The routes for the banks' pictures and a table's photos."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Response

from spyroom.pictures.banks import drawing
from spyroom.pictures.small import Size
from spyroom.refusal import Refusal
from spyroom.room.authority.actors import identify_member
from spyroom.room.cards import photos
from spyroom.room.state.fields import MAX_CAPTION
from spyroom.web import messages
from spyroom.web.bodies import MAX_BODY, check, read_body, while_wanted
from spyroom.web.callers import Call, Code, Commanding, Looking, counted
from spyroom.web.schema import FILE_BODY, NEEDS_TOKEN, takes

router = APIRouter()

PhotoId = Annotated[str, Path(alias="id")]

MAX_HEIC = 6 * 2**20
"""A browser that cannot open one cannot shrink it either."""


@router.post("/api/rooms/{code}/photos", status_code=201, openapi_extra=FILE_BODY | NEEDS_TOKEN)
async def add_photo(
    call: Annotated[Call, counted("photo")],
    code: Code,
    caption: Annotated[str, Query(description=f"Up to {MAX_CAPTION} characters")] = "",
) -> messages.PhotoAdded:
    """Add a JPEG, PNG, WebP, GIF or HEIC to the table's own cards, in the lobby."""
    room = await call.enter_room(code)
    photos.expect_space(room.public, identify_member(room, call.token))
    caption = check(messages.Captioning.model_validate, {"caption": caption}).caption
    is_heic = call.request.headers.get("content-type") in ("image/heic", "image/heif")
    upload = await read_body(call.request, MAX_HEIC if is_heic else MAX_BODY)
    async with while_wanted(call.request):
        jpeg = await call.service.photos.redraw(room.code, upload)
    photo, already = await call.service.photos.add(room.code, call.token, jpeg, caption)
    return {"id": photo.id, "picture": photo.picture, "already": already}


@router.get("/api/rooms/{code}/photos", openapi_extra=NEEDS_TOKEN)
async def list_photos(call: Looking, code: Code) -> messages.Photos:
    """The table's photos, for its members."""
    return messages.photos_of(await call.enter_room(code), call.token)


@router.patch("/api/rooms/{code}/photos/{id}", openapi_extra=takes(messages.PhotoChange) | NEEDS_TOKEN)
async def change_photo(call: Commanding, code: Code, photo_id: PhotoId) -> messages.Photos:
    """The table and whoever added it change its caption, in the lobby. The table puts it aside."""
    room = await call.enter_as_member(code)
    body = await call.sent(messages.PhotoChange)
    room = await call.service.photos.change(room.code, call.token, photo_id, body.caption, body.aside)
    return messages.photos_of(room, call.token)


@router.delete("/api/rooms/{code}/photos/{id}", openapi_extra=NEEDS_TOKEN)
async def remove_photo(call: Commanding, code: Code, photo_id: PhotoId) -> messages.Photos:
    """Delete a photo, also from the board and past games. For a host, and the device that added it."""
    room = await call.enter_room(code)
    return messages.photos_of(await call.service.photos.remove(room.code, call.token, photo_id), call.token)


@router.get("/photos/{photo_id}.jpg", include_in_schema=False)
async def photo_file(call: Looking, photo_id: str, size: Size | None = None) -> Response:
    picture = await call.service.photos.read(photo_id, size)
    kind = "image/webp" if size else "image/jpeg"
    return Response(picture, headers={"cache-control": "private, max-age=3600"}, media_type=kind)


@router.get("/pictures/{bank}/{name}.svg", include_in_schema=False)
async def picture_file(bank: str, name: str) -> Response:
    if (svg := drawing(bank, name)) is None:
        raise Refusal("not_found", "door.not_found")
    return Response(svg, headers={"cache-control": "public, max-age=604800"}, media_type="image/svg+xml")

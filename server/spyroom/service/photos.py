"""A table's photos. The room lists them, and their bytes are saved and deleted with that list."""

import asyncio
from functools import partial
from secrets import token_urlsafe

from spyroom.pictures.redrawing import redraw
from spyroom.pictures.small import Size, small_copy
from spyroom.pictures.twins import find_twin
from spyroom.refusal import Refusal
from spyroom.room.authority.actors import identify_member
from spyroom.room.cards import photos
from spyroom.room.cards.state import Photo
from spyroom.room.state.credentials import Digest
from spyroom.room.state.room import Context, Room
from spyroom.service.lanes import Lane
from spyroom.service.memo import Memo
from spyroom.service.rooms import Rooms
from spyroom.service.storage import Storage

ID_BYTES = 16
SMALL_COPIES = 500


class Photos:
    def __init__(self, storage: Storage, rooms: Rooms) -> None:
        self.lane = Lane()
        self._storage = storage
        self._rooms = rooms
        self._small = Memo[bytes](SMALL_COPIES)

    async def read(self, photo_id: str, size: Size | None) -> bytes:
        """With a size, a small copy. The store is always asked, since the photo may have been deleted."""
        if (jpeg := await self._storage.photo(photo_id)) is None:
            raise Refusal("not_found", "photos.gone")
        if size is None:
            return jpeg
        # A thread will do, since this is a picture that we have drawn ourselves.
        return await self._small.of((photo_id, size), lambda: asyncio.to_thread(small_copy, jpeg, size))

    async def redraw(self, code: str, upload: bytes) -> bytes:
        return await self.lane.run(code, partial(redraw, upload))

    async def add(self, code: str, token: Digest | None, jpeg: bytes, caption: str) -> tuple[Photo, bool]:
        """The room's photo of this picture, and whether it was there already."""
        photo_id = token_urlsafe(ID_BYTES)
        compared: set[str] = set()

        def change(room: Room, _: Context) -> Room:
            if not compared.issuperset(photo.id for photo in room.secret.photos):
                return room
            return photos.add(room, identify_member(room, token), photo_id, caption)

        # Again for as long as other phones' photos arrive during the comparison.
        while True:
            listed = (await self._rooms.change(code, change, uploads={photo_id: jpeg})).secret.photos
            others = {photo.id: photo for photo in listed if photo.id not in compared}
            if photo_id in others:
                return others[photo_id], False
            kept = {each: found for each in others if (found := await self._storage.photo(each))}
            if twin := await self.lane.run(code, partial(find_twin, jpeg, kept)):
                return others[twin], True
            compared.update(others)

    async def change(
        self, code: str, token: Digest | None, photo_id: str, caption: str | None, aside: bool | None
    ) -> Room:
        def change(room: Room, _: Context) -> Room:
            actor = identify_member(room, token)
            room = room if caption is None else photos.caption(room, actor, photo_id, caption)
            return room if aside is None else photos.put_aside(room, actor, photo_id, aside=aside)

        return await self._rooms.change(code, change)

    async def remove(self, code: str, token: Digest | None, photo_id: str) -> Room:
        return await self._rooms.change(
            code, lambda room, context: photos.remove(room, identify_member(room, token), photo_id, context)
        )

"""A table's photos. The room lists them, and their bytes are saved and deleted with that list."""

from functools import partial
from secrets import token_urlsafe

from spyroom.pictures.redrawing import redraw
from spyroom.refusal import Refusal
from spyroom.room import photos
from spyroom.room.actors import identify_member
from spyroom.room.credentials import Digest
from spyroom.room.public import Photo
from spyroom.room.room import Room
from spyroom.service.lanes import Lane
from spyroom.service.rooms import Rooms
from spyroom.service.storage import Storage

ID_BYTES = 16


class Photos:
    def __init__(self, storage: Storage, rooms: Rooms) -> None:
        self.lane = Lane()
        self._storage = storage
        self._rooms = rooms

    async def redraw(self, code: str, upload: bytes) -> bytes:
        return await self.lane.run(code, partial(redraw, upload))

    async def add(self, code: str, token: Digest | None, jpeg: bytes, caption: str) -> Photo:
        photo_id = token_urlsafe(ID_BYTES)

        def change(room: Room) -> Room:
            return room.with_public(photos.add(room.public, identify_member(room, token), photo_id, caption))

        return (await self._rooms.change(code, change, {photo_id: jpeg})).public.photos[-1]

    async def caption(self, code: str, token: Digest | None, photo_id: str, text: str) -> Room:
        def change(room: Room) -> Room:
            return room.with_public(photos.caption(room.public, identify_member(room, token), photo_id, text))

        return await self._rooms.change(code, change)

    async def remove(self, code: str, token: Digest | None, photo_id: str) -> Room:
        def change(room: Room) -> Room:
            return room.with_public(photos.remove(room.public, identify_member(room, token), photo_id))

        return await self._rooms.change(code, change)

    async def read(self, photo_id: str) -> bytes:
        if (jpeg := await self._storage.photo(photo_id)) is None:
            raise Refusal("not_found", "photos.gone")
        return jpeg

"""A table's photos. The room lists them, and their bytes are saved and deleted with that list."""

from functools import partial
from secrets import token_urlsafe

from spyroom.pictures.redrawing import redraw
from spyroom.refusal import Refusal
from spyroom.room.authority.actors import identify_member
from spyroom.room.lobby import photos
from spyroom.room.state.credentials import Digest
from spyroom.room.state.room import Room
from spyroom.room.state.secret import Photo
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
            return photos.add(room, identify_member(room, token), photo_id, caption)

        return (await self._rooms.change(code, change, {photo_id: jpeg})).secret.photos[-1]

    async def caption(self, code: str, token: Digest | None, photo_id: str, text: str) -> Room:
        def change(room: Room) -> Room:
            return photos.caption(room, identify_member(room, token), photo_id, text)

        return await self._rooms.change(code, change)

    async def remove(self, code: str, token: Digest | None, photo_id: str) -> Room:
        def change(room: Room) -> Room:
            return photos.remove(room, identify_member(room, token), photo_id)

        return await self._rooms.change(code, change)

    async def read(self, photo_id: str) -> bytes:
        if (jpeg := await self._storage.photo(photo_id)) is None:
            raise Refusal("not_found", "photos.gone")
        return jpeg

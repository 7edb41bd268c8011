"""A table's photos. The room lists them, and their bytes are saved and deleted with that list."""

from functools import partial
from secrets import token_urlsafe

from spyroom.pictures.redrawing import redraw
from spyroom.pictures.twins import find_twin
from spyroom.room.authority.actors import identify_member
from spyroom.room.cards import photos
from spyroom.room.cards.state import Photo
from spyroom.room.state.credentials import Digest
from spyroom.room.state.room import Context, Room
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

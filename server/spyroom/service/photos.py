"""Keeps a room's list of photos in step with their bytes, which are stored apart from it."""

from contextlib import suppress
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
from spyroom.store import Store

ID_BYTES = 16


class Photos:
    def __init__(self, store: Store, rooms: Rooms, most: int) -> None:
        self._store = store
        self._rooms = rooms
        self._most = most
        self._lane = Lane("photos")

    async def redraw(self, upload: bytes) -> bytes:
        return await self._lane.run(partial(redraw, upload))

    async def add(self, code: str, token: Digest | None, jpeg: bytes, caption: str) -> Photo:
        photo_id = token_urlsafe(ID_BYTES)

        async def change(room: Room) -> Room:
            return room.with_public(photos.add(room.public, identify_member(room, token), photo_id, caption))

        # The bytes come first, so that a room never deals a photo that is not there.
        if not await self._rooms.ask(self._store.add_photo(code, photo_id, jpeg, self._most)):
            await self._rooms.read(code)
            raise Refusal("room_full", "photos.server_full")
        try:
            return (await self._rooms.change(code, change)).public.photos[-1]
        except Refusal as refusal:
            # A save whose answer was lost may have counted. Stray bytes go when the room does.
            if refusal.code != "store_unavailable":
                with suppress(Refusal):
                    await self._rooms.ask(self._store.remove_photo(code, photo_id))
            raise

    async def caption(self, code: str, token: Digest | None, photo_id: str, text: str) -> Room:
        async def change(room: Room) -> Room:
            return room.with_public(photos.caption(room.public, identify_member(room, token), photo_id, text))

        return await self._rooms.change(code, change)

    async def remove(self, code: str, token: Digest | None, photo_id: str) -> Room:
        async def change(room: Room) -> Room:
            public = photos.remove(room.public, identify_member(room, token), photo_id)
            # Before the save, or a failure would leave a photo that can be fetched and not removed.
            await self._rooms.ask(self._store.remove_photo(code, photo_id))
            return room.with_public(public)

        return await self._rooms.change(code, change)

    async def read(self, photo_id: str) -> bytes:
        if (jpeg := await self._rooms.ask(self._store.load_photo(photo_id))) is None:
            raise Refusal("not_found", "photos.gone")
        return jpeg

    def close(self) -> None:
        self._lane.close()

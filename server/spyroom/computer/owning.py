"""Showing whoever can read the store its rooms, and the way into them."""

import time
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from secrets import token_hex

from spyroom.service.owner import new_ticket
from spyroom.store import Store, StoreError, open_store
from spyroom.store.interface import ADDRESSES, OWNER_KEY, Garbled, InUse, Listed
from spyroom.store.sqlite import look_beside_server
from spyroom.values import Frozen
from spyroom.web.addresses import local_url, own_urls
from spyroom.web.site import Hosting


class Holdings(Frozen):
    rooms: list[Listed]
    key: str | None
    addresses: list[str]
    """The first is for this computer."""

    def link(self, address: str) -> str:
        """The ticket stands after `#`, so that no proxy logs it."""
        return f"{address}#owner={new_ticket(self.key, time.time())}" if self.key else address


async def take_over(store: Store, hosting: Hosting) -> Holdings:
    """For a server that starts. One that cannot write or read them plays on without an owner's link."""
    addresses = [local_url(hosting), f"{hosting.public_url or own_urls(hosting)[0]}/"]
    with suppress(StoreError):
        await store.note(OWNER_KEY, token_hex(32))
        await store.note(ADDRESSES, " ".join(dict.fromkeys(addresses)), overwrite=True)
    try:
        return await _holdings(store)
    except Garbled:
        return Holdings([], None, [])


async def look_into(location: str) -> Holdings:
    """Whether or not a server is using the store."""
    if "://" not in location and not _is_file(location):
        raise StoreError("there is no such file")
    try:
        store = await open_store(location)
    except InUse:
        rooms, (key, addresses) = look_beside_server(Path(location), OWNER_KEY, ADDRESSES)
        return Holdings(rooms, key, (addresses or "").split())
    try:
        return await _holdings(store)
    finally:
        await store.close()


def lines(rooms: list[Listed]) -> list[str]:
    return [
        f"{room.code}  {datetime.fromtimestamp(room.used):%Y-%m-%d}  {room.name or ''}".rstrip()
        for room in rooms
    ]


def _is_file(location: str) -> bool:
    return Path(location).expanduser().is_file()


async def _holdings(store: Store) -> Holdings:
    addresses = await store.recall(ADDRESSES) or ""
    return Holdings(await store.listed(), await store.recall(OWNER_KEY), addresses.split())

"""Changes that wait for one room's save share the next."""

import asyncio

import pytest

from spyroom.room.people.joining import NewPlayer
from spyroom.room.state.credentials import digest
from spyroom.service.service import Policy, Service
from spyroom.store import open_store
from tests.support.evening import BANKS, COMMAND
from tests.support.photos import photo
from tests.support.stores import KINDS, new_store

pytestmark = pytest.mark.anyio


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(params=KINDS)
async def store(request, tmp_path):
    with new_store(request.param, tmp_path) as location:
        store = await open_store(location)
        yield store
        await store.close()


@pytest.fixture
async def table(store):
    service = Service(store, BANKS, Policy(max_photos=2))
    code, token = await service.create({})
    await service.rooms.read(code)
    yield service, code, digest(token)
    await service.stop()


def join(service, code, name):
    return service.join(code, NewPlayer(name=name, team="red"), None)


async def test_a_crowd_costs_one_save_and_each_gets_a_revision_of_their_own(store, table, monkeypatch):
    (service, code, _), saves, save = table, [], store.save
    monkeypatch.setattr(store, "save", lambda *given: saves.append(given) or save(*given))
    joined = await asyncio.gather(*(join(service, code, f"player {number}") for number in range(60)))
    assert ([each.room.revision for each in joined], len(saves)) == ([*range(2, 62)], 1)
    assert await service.storage.load(code) == joined[-1].room


async def test_a_photo_too_many_spoils_nothing_that_came_with_it(store, table):
    service, code, host = table
    photos = [service.photos.add(code, host, photo(number), "") for number in range(3)]
    ada, *added, refused = await asyncio.gather(join(service, code, "Ada"), *photos, return_exceptions=True)
    assert (refused.code, ada.player.name) == ("room_full", "Ada")
    assert (await service.storage.load(code)).secret.photos == tuple(each for each, _ in added)


async def test_a_caller_who_hangs_up_leaves_the_screens_up_to_date(table):
    service, code, _ = table
    with service.hub.watching(await service.rooms.read(code), None) as screen:
        await screen.next_frame()
        joining = asyncio.create_task(join(service, code, "Ada"))
        for _ in range(2):
            await asyncio.sleep(0)
        joining.cancel()
        assert "Ada" in await asyncio.wait_for(screen.next_frame(), 30)


@pytest.mark.parametrize("delay", range(4))
async def test_what_races_with_a_deletion_leaves_nothing_behind(store, table, monkeypatch, delay):
    service, code, host = table
    monkeypatch.setattr("spyroom.service.photos.token_urlsafe", lambda _: "photo")

    async def delete():
        for _ in range(delay):
            await asyncio.sleep(0)
        await store.delete(code)

    naming = COMMAND.validate_python({"type": "keep_room", "name": "Ghost"})
    deeds = service.photos.add(code, host, b"jpeg", ""), service.command(code, host, naming)
    outcomes = await asyncio.gather(delete(), *deeds, return_exceptions=True)
    assert {each.code for each in outcomes if isinstance(each, Exception)} <= {"no_room"}
    assert (await store.listed(), await store.load_photo("photo")) == ([], None)

"""What every store promises."""

import asyncio

import pytest

from spyroom.store import Moment, Saved, open_store
from spyroom.store.interface import SWEPT_AT_ONCE
from tests.support.redis import RedisServer

pytestmark = pytest.mark.anyio

FIRST = Saved(1, {"room": b"one", "words": b"\x00\xff", "deck": b""})


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(params=["sqlite", "redis"])
def location(request, tmp_path):
    if request.param == "sqlite":
        yield str(tmp_path / "new folder" / "rooms.sqlite3")
    else:
        with RedisServer(tmp_path) as redis:
            yield redis.url


@pytest.fixture
async def store(location):
    store = await open_store(location)
    assert await store.save("KQZP", FIRST, 100)
    yield store
    await store.close()


async def test_a_room_comes_back_byte_for_byte(store):
    assert await store.load("KQZP") == FIRST
    assert await store.load("NONE") is None
    assert await store.count() == 1


async def test_only_the_next_revision_is_saved(store):
    for code, revision in [("KQZP", 1), ("KQZP", 3), ("NONE", 2)]:
        assert not await store.save(code, Saved(revision, {"room": b"wrong"}), 5)
    assert await store.sweep(50) == []
    assert (await store.load("KQZP"), await store.count()) == (FIRST, 1)


async def test_one_of_many_saves_at_once_wins(store):
    rivals = [Saved(2, {"room": bytes([number])}) for number in range(8)]
    won = await asyncio.gather(*(store.save("KQZP", saved, 100) for saved in rivals))
    assert sum(won) == 1
    assert await store.load("KQZP", 1) == rivals[won.index(True)]


async def test_a_load_brings_only_the_parts_written_since(store):
    await store.save("KQZP", Saved(2, {"room": b"two", "deck": b"dealt"}), 100)
    await store.save("KQZP", Saved(3, {"room": b"three"}), 100)
    whole = Saved(3, {"room": b"three", "deck": b"dealt", "words": b"\x00\xff"})
    assert await store.load("KQZP", 3) == Saved(3, {})
    assert await store.load("KQZP", 2) == Saved(3, {"room": b"three"})
    assert await store.load("KQZP", 1) == Saved(3, {"room": b"three", "deck": b"dealt"})
    assert await store.load("KQZP") == await store.load("KQZP", 4) == whole


async def test_a_sweep_takes_the_expired_once_and_frees_their_codes(store):
    await store.save("LATE", FIRST, 200)
    assert [await store.sweep(now) for now in (99, 100, 100)] == [[], ["KQZP"], []]
    assert not await store.save("KQZP", Saved(2, {"room": b"two"}), 300)
    assert await store.save("KQZP", Saved(1, {"room": b"new"}), 300)
    assert await store.load("KQZP") == Saved(1, {"room": b"new"})


async def test_a_sweep_takes_only_a_few_at_once(store):
    for number in range(SWEPT_AT_ONCE):
        await store.save(f"R{number}", FIRST, 100)
    assert [len(await store.sweep(100)) for _ in range(3)] == [SWEPT_AT_ONCE, 1, 0]


async def test_the_last_moment_is_kept(store):
    assert await store.read_clock() is None
    for moment in (Moment(1, 2), Moment(1_800_000_000.123456, 0.5)):
        await store.write_clock(moment)
        assert await store.read_clock() == moment


async def test_keeping_only_ever_puts_off_the_expiry(store):
    for code, expires in [("KQZP", 200), ("KQZP", 150), ("NONE", 200)]:
        await store.keep(code, expires)
    assert [await store.sweep(now) for now in (199, 200)] == [[], ["KQZP"]]


async def test_a_save_sets_the_expiry(store):
    await store.save("KQZP", Saved(2, {"room": b"two"}), 200)
    assert [await store.sweep(now) for now in (199, 200)] == [[], ["KQZP"]]


async def test_busy_rooms_take_turns_so_that_none_starves(store):
    saves = dict.fromkeys((f"R{number}" for number in range(200)), 0)

    async def play(code):
        while sum(saves.values()) < 10 * len(saves):
            assert await store.save(code, Saved(saves[code] + 1, {"room": b"move"}), 100)
            saves[code] += 1
            await asyncio.sleep(0)

    await asyncio.gather(*map(play, saves))
    assert min(saves.values()) >= 5


async def test_a_check_leaves_no_room_behind(store):
    await store.check()
    assert (await store.count(), await store.sweep(99)) == (1, [])


async def test_rooms_outlast_a_close(location):
    first = await open_store(location)
    await first.save("KQZP", FIRST, 100)
    await first.close()
    second = await open_store(location)
    assert await second.load("KQZP") == FIRST
    await second.close()


async def test_photos_are_kept_up_to_a_limit_and_go_with_their_room(store):
    assert await store.save("LATE", FIRST, 200)
    assert not await store.add_photo("NONE", "stray", b"x", 3)
    for code, name in [("KQZP", "a"), ("KQZP", "b"), ("LATE", "c")]:
        assert await store.add_photo(code, name, b"\x00\xff" + name.encode(), 3)
    assert not await store.add_photo("LATE", "d", b"x", 3)
    assert await store.load_photo("a") == b"\x00\xffa"
    assert await store.load("KQZP") == FIRST

    await store.remove_photo("KQZP", "a")
    assert [await store.load_photo(name) is not None for name in "abcd"] == [False, True, True, False]
    assert await store.sweep(150) == ["KQZP"]
    assert [await store.load_photo(name) is not None for name in "bc"] == [False, True]
    assert [await store.add_photo("LATE", name, b"x", 3) for name in "efg"] == [True, True, False]

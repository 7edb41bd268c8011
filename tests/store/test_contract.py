"""What every store promises."""

import asyncio

import pytest

from spyroom.refusal import Refusal
from spyroom.store import Change, Limits, Saved, open_store
from spyroom.store.interface import SWEPT_AT_ONCE, Listed
from tests.support.stores import KINDS, new_store

pytestmark = pytest.mark.anyio

FIRST = Saved(1, {"room": b"one", "words": b"\x00\xff", "deck": b""})


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(params=KINDS)
def location(request, tmp_path):
    with new_store(request.param, tmp_path / "new folder") as location:
        yield location


@pytest.fixture
async def store(location):
    store = await open_store(location)
    assert await save(store, "KQZP", 1, FIRST.parts)
    yield store
    await store.close()


async def save(store, code, revision, parts=None, most=None, **more):
    fields = {"after": revision - 1, "used": 100, **more}
    return await store.save(Change(code=code, saved=Saved(revision, parts or {}), **fields), most or Limits())


async def photos(store, names):
    return "".join([name for name in names if await store.load_photo(name) is not None])


async def test_a_room_comes_back_byte_for_byte(store):
    assert await store.load("KQZP") == FIRST
    assert await store.load("NONE") is None
    assert len(await store.listed()) == 1


async def test_a_save_after_another_revision_leaves_nothing_behind(store):
    for code, revision in [("KQZP", 1), ("KQZP", 3), ("NONE", 2)]:
        everything = {"used": 5, "name": "Ghost", "photos": "a", "uploads": {"a": b"x"}}
        assert not await save(store, code, revision, {"room": b"wrong"}, **everything)
    assert (
        await store.sweep(50, empty=False),
        [room.name for room in await store.listed() if room.name],
        await photos(store, "a"),
    ) == (
        [],
        [],
        "",
    )
    assert (await store.load("KQZP"), len(await store.listed())) == (FIRST, 1)


async def test_one_of_many_saves_at_once_wins(store):
    won = await asyncio.gather(*(save(store, "KQZP", 2, {"room": bytes([number])}) for number in range(8)))
    assert sum(won) == 1
    assert await store.load("KQZP", 1) == Saved(2, {"room": bytes([won.index(True)])})


async def test_a_load_brings_only_the_parts_written_since(store):
    await save(store, "KQZP", 2, {"room": b"two", "deck": b"dealt"})
    await save(store, "KQZP", 5, {"room": b"five"}, after=2)
    whole = Saved(5, {"room": b"five", "deck": b"dealt", "words": b"\x00\xff"})
    assert await store.load("KQZP", 5) == Saved(5, {})
    assert await store.load("KQZP", 2) == Saved(5, {"room": b"five"})
    assert await store.load("KQZP", 1) == Saved(5, {"room": b"five", "deck": b"dealt"})
    assert await store.load("KQZP") == await store.load("KQZP", 6) == whole


async def test_a_whole_save_drops_the_other_parts(store):
    await save(store, "KQZP", 2, {"room": b"two"}, whole=True)
    assert await store.load("KQZP") == Saved(2, {"room": b"two"})


async def test_a_sweep_takes_one_kind_once_and_frees_their_codes(store):
    await save(store, "LATE", 1, used=200)
    await save(store, "BARE", 1, empty=True)
    await save(store, "OURS", 1, name="Ours")
    assert [await store.sweep(until, empty=False) for until in (99, 100, 100)] == [[], ["KQZP"], []]
    assert (await store.sweep(999, empty=True), len(await store.listed())) == (["BARE"], 2)
    assert not await save(store, "KQZP", 2)
    assert await save(store, "KQZP", 1, {"room": b"new"})
    assert await store.load("KQZP") == Saved(1, {"room": b"new"})


async def test_a_sweep_takes_only_a_few_at_once(store):
    for number in range(SWEPT_AT_ONCE):
        await save(store, f"R{number}", 1)
    assert [len(await store.sweep(100, empty=False)) for _ in range(3)] == [SWEPT_AT_ONCE, 1, 0]


async def test_a_save_and_a_look_each_count_as_use(store):
    await save(store, "KQZP", 2, used=200, empty=True)
    assert await store.sweep(199, empty=True) == await store.sweep(999, empty=False) == []
    await store.note_use({"KQZP": 300.5, "NONE": 300})
    assert [await store.sweep(until, empty=True) for until in (300, 301)] == [[], ["KQZP"]]
    assert len(await store.listed()) == 0


async def test_busy_rooms_take_turns_so_that_none_starves(store):
    saves = dict.fromkeys((f"R{number}" for number in range(100)), 0)

    async def play(code):
        while sum(saves.values()) < 10 * len(saves):
            assert await save(store, code, saves[code] + 1, {"room": b"move"})
            saves[code] += 1

    await asyncio.gather(*map(play, saves))
    assert min(saves.values()) >= 5


async def test_a_check_leaves_no_room_behind(store):
    await store.check()
    assert len(await store.listed()) == 1


async def test_rooms_outlast_a_close(location):
    first = await open_store(location)
    await save(first, "KQZP", 1, FIRST.parts)
    await first.close()
    second = await open_store(location)
    assert await second.load("KQZP") == FIRST
    await second.close()


async def test_photos_follow_their_rooms_list_up_to_a_limit(store):
    most = Limits(photos=3)
    await save(store, "KQZP", 2, most=most, photos="ab", uploads={"a": b"\x00\xffa", "b": b"b"})
    await save(store, "LATE", 1, most=most, used=200, photos="c", uploads={"c": b"c"})
    with pytest.raises(Refusal, match=r"photos\.server_full"):
        await save(store, "LATE", 2, {"room": b"two"}, most, photos="cd", uploads={"d": b"d"})
    assert (await store.load("LATE"), await store.load_photo("a")) == (Saved(1, {}), b"\x00\xffa")

    await save(store, "KQZP", 3, most=Limits(photos=0))
    assert await photos(store, "abcd") == "abc"
    await save(store, "KQZP", 4, most=most, photos="bd", uploads={"d": b"d"})
    assert await photos(store, "abcd") == "bcd"
    await store.sweep(150, empty=False)
    assert await photos(store, "abcd") == "c"
    await save(store, "LATE", 2, photos="")
    assert await photos(store, "abcd") == ""


async def test_rooms_that_are_opened_together_stay_within_their_limit(store):
    most = Limits(rooms=3)
    opened = await asyncio.gather(
        *(save(store, code, 1, most=most) for code in "ABCD"), return_exceptions=True
    )
    assert sorted(each.code for each in opened if each is not True) == ["room_full", "room_full"]
    assert len(await store.listed()) == 3
    assert await save(store, "KQZP", 2, most=Limits(rooms=0))


async def test_names_follow_their_rooms_up_to_a_limit(store):
    most = Limits(names=2)
    await save(store, "OURS", 1, most=most, name="Füchse", used=300)
    await save(store, "LATE", 1, most=most, name="0", used=200)
    with pytest.raises(Refusal, match="too_many_kept"):
        await save(store, "KQZP", 2, {"room": b"two"}, most, name="Third")
    assert await store.load("KQZP") == FIRST
    await save(store, "LATE", 2, most=Limits(names=0), name="Renamed", used=400)
    assert (await store.listed())[:2] == [Listed("LATE", "Renamed", 400), Listed("OURS", "Füchse", 300)]
    await store.delete("OURS")
    await save(store, "LATE", 3)
    assert [room.name for room in await store.listed()] == [None, None]


async def test_a_note_is_written_once_unless_it_is_overwritten(store):
    assert await store.recall("key") is None
    assert [await store.note("key", text) for text in ("first", "second")] == ["first", "first"]
    assert (await store.note("key", "third", overwrite=True), await store.recall("key")) == ("third", "third")


async def test_records_stay_out_of_a_load_and_go_only_with_their_room(store):
    assert not await save(store, "KQZP", 3, records={"game 9": b"overtaken"})
    await save(store, "KQZP", 2, records={"game 1": b"one", "game 2": b"two"})
    await save(store, "KQZP", 3, {"room": b"anew"}, whole=True, records={"game 2": b"struck"})
    assert await store.load("KQZP") == Saved(3, {"room": b"anew"})
    assert sorted(await store.load_records("KQZP", ["game 1", "game 2", "game 9"])) == [b"one", b"struck"]
    await store.delete("KQZP")
    await save(store, "KQZP", 1)
    assert await store.load_records("KQZP", ["game 1"]) == await store.load_records("KQZP", []) == []

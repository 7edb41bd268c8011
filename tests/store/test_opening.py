import asyncio
import sqlite3
import sys
from contextlib import closing

import pytest

from spyroom.store import StoreError, open_store
from tests.support.redis import RedisServer


def open_and_close(location):
    async def both():
        await (await open_store(str(location))).close()

    asyncio.run(both())


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no file modes")
def test_only_its_owner_can_read_a_new_file(tmp_path):
    open_and_close(tmp_path / "rooms")
    assert (tmp_path / "rooms").stat().st_mode & 0o077 == 0


def test_a_file_of_another_kind_is_refused_untouched(tmp_path):
    (letter := tmp_path / "letter").write_text("Dear Ada, " * 100)
    with pytest.raises(StoreError, match="not a database"):
        open_and_close(letter)
    assert letter.read_text() == "Dear Ada, " * 100


def test_a_newer_layout_is_refused_untouched(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "rooms")) as db:
        db.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    with pytest.raises(StoreError, match="newer Spyroom"):
        open_and_close(path)
    assert path.read_bytes() == before


def test_a_folder_or_an_unknown_kind_of_address_is_refused(tmp_path):
    for location, why in [(tmp_path, "folder"), ("ftp://127.0.0.1", "neither")]:
        with pytest.raises(StoreError, match=why):
            open_and_close(location)


def test_a_wrong_redis_address_is_refused(tmp_path):
    with RedisServer(tmp_path) as redis:
        for ending, why in [("x", "malformed"), ("?colour=red", "unknown option"), ("/99", "out of range")]:
            with pytest.raises(StoreError, match=why):
                open_and_close(redis.url + ending)

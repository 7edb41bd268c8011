"""The files that `freeze` has made of each release. They are never edited or made again."""

import gzip
import json
import shutil
import sqlite3
from contextlib import closing
from functools import cached_property
from pathlib import Path

import pytest
from redis import Redis

from tests.support.party import Party


class Release:
    def __init__(self, folder):
        self.folder = folder
        self.offered, self.rooms, self.devices = map(self._read, ("release", "rooms", "devices"))
        self.now = self.offered["now"]

    @cached_property
    def schema(self):
        """Only the newest release has its offers, which replace those before."""
        return self._read("openapi")

    def _read(self, name):
        return json.loads((self.folder / f"{name}.json").read_text(encoding="utf-8"))

    def __str__(self):
        return f"release {self.folder.name}"

    def copy_to(self, path):
        return shutil.copyfile(self.folder / "rooms.db", path)

    def load_into(self, url):
        """Under the keys by which the release kept its rooms in Redis."""
        if (dump := self.folder / "redis.json.gz").exists():
            return _restore(json.loads(gzip.decompress(dump.read_bytes())), url)
        address = f"{(self.folder / 'rooms.db').as_uri()}?immutable=1"
        with closing(sqlite3.connect(address, uri=True)) as database, Redis.from_url(url) as redis:
            redis.flushdb()
            for code, revision, expires in database.execute("SELECT code, revision, expires FROM rooms"):
                redis.hset(f"spyroom:room:{code}", "revision", revision)
                redis.zadd("spyroom:expiry", {code: expires})
            for code, name, written, body in database.execute("SELECT code, name, revision, body FROM parts"):
                redis.hset(f"spyroom:room:{code}", mapping={f"part:{name}": body, f"written:{name}": written})
        return url

    def party(self, http, name):
        party = Party(http, self.rooms[name]["code"])
        party.tokens = dict(self.rooms[name]["tokens"])
        return party


def _restore(keys, url):
    """Their bytes are written as Latin-1."""
    with Redis.from_url(url, encoding="latin-1") as redis:
        redis.flushdb()
        for key, (kind, value) in keys.items():
            match kind:
                case "string":
                    redis.set(key, value)
                case "hash":
                    redis.hset(key, mapping=value)
                case "set":
                    redis.sadd(key, *value)
                case "zset":
                    redis.zadd(key, dict(value))
    return url


RELEASES = [Release(folder) for folder in sorted(Path(__file__).parent.glob("[0-9]*"))]
ONLY_SINCE_3 = pytest.mark.parametrize("release", RELEASES[2:], ids=str)

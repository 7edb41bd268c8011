"""The files that `freeze` has made of each release. They are never edited or made again."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from redis import Redis

from tests.support.party import Party


class Release:
    def __init__(self, folder):
        self.folder = folder
        self.offered, self.schema, self.rooms, self.devices = (
            json.loads((folder / f"{name}.json").read_text(encoding="utf-8"))
            for name in ("release", "openapi", "rooms", "devices")
        )
        self.now = self.offered["now"]

    def __str__(self):
        return f"release {self.folder.name}"

    def copy_to(self, path):
        return shutil.copyfile(self.folder / "rooms.db", path)

    def load_into(self, url):
        """Under the keys by which the release kept its rooms in Redis."""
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


RELEASES = [Release(folder) for folder in sorted(Path(__file__).parent.glob("[0-9]*"))]

"""What is deleted leaves the store's files."""

import sqlite3
from contextlib import closing
from random import Random

import pytest
from PIL import Image

from spyroom.store import redis
from tests.released.frozen import RELEASES
from tests.support.party import Party, client
from tests.support.photos import add_photo, saved
from tests.support.servers import ThreadServer
from tests.support.stores import KINDS, bytes_in, new_store
from tests.support.waiting import until


def pieces_of_a_photo(party, seed):
    """Its id, and bytes from all over it."""
    noise = saved(Image.frombytes("L", (300, 300), Random(seed).randbytes(300 * 300)))
    added = add_photo(party, "host", noise).json()
    jpeg = party.http.get(added["picture"]).content
    return added["id"], [jpeg[at : at + 16] for at in range(1000, len(jpeg) - 16, 500)]


def share_stored(pieces, folder):
    stored = bytes_in(folder)
    return sum(piece in stored for piece in pieces) / len(pieces)


def remove(party, path=""):
    party.http.delete(party.path + path, headers=party.headers("host")).raise_for_status()


@pytest.mark.parametrize("kind", KINDS)
def test_a_photo_and_then_its_room(kind, tmp_path, monkeypatch):
    monkeypatch.setattr(redis, "SECONDS_BETWEEN_REWRITES", 0.05)
    with new_store(kind, tmp_path) as store, ThreadServer(store) as server, client(server.url) as http:
        party = Party(http)
        (first, pieces), (_, others) = (pieces_of_a_photo(party, seed) for seed in range(2))
        assert share_stored(pieces, tmp_path) > 0.9
        remove(party, f"/photos/{first}")
        until(lambda: share_stored(pieces, tmp_path) == 0)
        assert share_stored(others, tmp_path) > 0.5

        party.join("Zebedee", "red")
        party.do("host", "keep_room", name="Quagga club")
        names = [b"Zebedee", b"Quagga club"]
        assert share_stored(names, tmp_path) == 1
        remove(party)
        until(lambda: share_stored(others + names, tmp_path) == 0)


def test_a_backup_that_is_reading_only_puts_it_off(server, party, tmp_path):
    photo, pieces = pieces_of_a_photo(party, 0)
    with closing(sqlite3.connect(server.store)) as reader:
        reader.executescript("BEGIN; SELECT * FROM rooms")
        remove(party, f"/photos/{photo}")
        assert share_stored(pieces, tmp_path) > 0.9
    until(lambda: share_stored(pieces, tmp_path) == 0)


def test_what_an_earlier_release_deleted_leaves_at_the_upgrade(tmp_path):
    store = RELEASES[1].copy_to(tmp_path / "rooms")
    with closing(sqlite3.connect(store)) as db:
        (jpeg,) = db.execute("SELECT body FROM photos").fetchone()
        db.executescript("PRAGMA secure_delete = OFF; DELETE FROM photos")
    pieces = [jpeg[at : at + 16] for at in range(700, len(jpeg) - 16, 100)]
    assert share_stored(pieces, tmp_path) > 0.5
    with ThreadServer(store):
        assert share_stored(pieces, tmp_path) == 0

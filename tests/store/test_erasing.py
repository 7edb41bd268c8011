"""What is deleted leaves the store's files."""

import asyncio
import json
import sqlite3
from contextlib import closing
from random import Random

import pytest
from PIL import Image

from spyroom.store import Change, Limits, Saved, open_store, redis
from tests.released.frozen import RELEASES
from tests.support.party import Party, client
from tests.support.photos import add_photo, saved
from tests.support.servers import ThreadServer
from tests.support.stores import KINDS, bytes_in, new_store
from tests.support.waiting import Clock, until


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


@pytest.mark.parametrize("kind", KINDS)
def test_a_caption_a_pupil_and_an_evening(kind, tmp_path, monkeypatch):
    monkeypatch.setattr(redis, "SECONDS_BETWEEN_REWRITES", 0.05)
    with new_store(kind, tmp_path) as store, ThreadServer(store) as server, client(server.url) as http:
        party = Party(http, preset="class", rounds=1)
        photo = add_photo(party, "host", caption="Quagga").json()["id"]
        pupils = {party.join(name, None)["id"]: name for name in ("Zebedee", "Xanthe", "Yevgeny")}
        party.do("host", "start")
        party.write("Zebedee", "qqrude")
        party.play_round(pupils, Random(0))
        party.do("host", "finish")
        party.do("host", "next_class")
        for texts, erase in [
            ([b"Quagga"], lambda: remove(party, f"/photos/{photo}")),
            ([b"Zebedee", b"qqrude"], lambda: party.do("host", "remove_player", player=next(iter(pupils)))),
            ([b"Xanthe", b"Yevgeny", b"qwertz"], lambda: remove(party, "/evenings/1")),
        ]:
            assert share_stored(texts, tmp_path) == 1
            erase()
            until(lambda texts=texts: share_stored(texts, tmp_path) == 0)
        server.stop()
        server.start()
        assert party.get("host", "/games").json()["games"] == []
        assert party.get("host", "/report", evening=1).status_code == 404


def test_the_scraps_that_sqlite_leaves_when_it_moves_rows_go_too(tmp_path):
    async def scraps(seed, erases):
        store, chance = await open_store(str(tmp_path / f"{seed} {erases}" / "rooms")), Random(seed)
        for revision in range(1, 300):
            body = b"Zebedee" * chance.choice([5, 30, 60, 130, 350])
            saved = Saved(revision, {f"part {chance.randrange(150)}": body})
            await store.save(Change(code="KQZP", after=revision - 1, saved=saved, used=0), Limits())
        blank = {
            name: body.replace(b"Zebedee", b"-------")
            for name, body in (await store.load("KQZP")).parts.items()
        }
        await store.save(
            Change(code="KQZP", after=299, saved=Saved(300, blank), used=0, erases=erases), Limits()
        )
        await store.close()
        return b"Zebedee" in bytes_in(tmp_path / f"{seed} {erases}")

    leaky = next(seed for seed in range(20) if asyncio.run(scraps(seed, erases=False)))
    assert not asyncio.run(scraps(leaky, erases=True))


def test_whom_format_3_only_hid_leaves_at_the_first_save(tmp_path):
    release, store = RELEASES[2], RELEASES[2].copy_to(tmp_path / "rooms")
    code = release.rooms["class with its report"]["code"]

    def stored():
        with closing(sqlite3.connect(store)) as db:
            query = "SELECT body FROM parts WHERE code = ?1 UNION SELECT body FROM records WHERE code = ?1"
            return [json.loads(body) for (body,) in db.execute(query, (code,))]

    (room,) = (part["room"] for part in stored() if part and "room" in part)
    (pupil,) = room["public"]["erased"]
    typed = json.dumps(room["secret"]["typed"][pupil])
    with ThreadServer(store, clock=Clock(release.now)) as server, client(server.url) as http:
        party = release.party(http, "class with its report")
        party.do("host", "mute", muted=True)
        assert pupil not in party.get("host", "/report").text
    assert typed not in json.dumps(stored())

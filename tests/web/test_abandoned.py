"""Callers who hang up leave nothing behind, and nobody waits for another's list."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import psutil

from spyroom.room.cards import dealing
from spyroom.service import hub, lanes, photos
from spyroom.web import api
from tests.support.gates import crash
from tests.support.party import Party, refusal
from tests.support.photos import add_photo, photo
from tests.support.waiting import until

WORDS = [f"word{number}" for number in range(30)]


@contextmanager
def asking(server, request, body="", token=""):
    """Hangs up at the end of the block."""
    with socket.create_connection(("127.0.0.1", server.port), 30) as line:
        head = [f"{request} HTTP/1.1", "host: localhost", f"content-length: {len(body)}"]
        head += [f"authorization: Bearer {token}"] if token else []
        line.sendall("\r\n".join([*head, "", body]).encode())
        yield


def test_a_poll_that_is_given_up_frees_its_place(server, party, monkeypatch):
    monkeypatch.setattr(hub, "MAX_SCREENS", 1)
    monkeypatch.setattr(api, "POLL_SECONDS", 3600)
    with asking(server, f"GET {party.path}?after=1&wait=25"):
        until(lambda: server.service.hub.is_watched(party.code))
        assert refusal(party.get(after=1, wait=0)) == (409, "room_full")
    until(lambda: party.get(after=1, wait=0).is_success, seconds=15)


def test_a_poll_may_ask_for_a_shorter_wait_but_not_a_longer(party):
    assert party.get(after=1, wait=0).json()["revision"] == 1
    assert refusal(party.get(after=1, wait=26)) == (422, "invalid")


def test_abandoned_previews_are_never_read_and_no_rooms_list_waits_for_one(server, party, http, gate):
    gate.hold(api, "read_list")
    with asking(server, "POST /api/wordlists/preview", "first"):
        ((reader, _),) = until(lambda: gate.begun)
        for _ in range(5):
            with asking(server, "POST /api/wordlists/preview", "abandoned"):
                until(lambda: server.service.previews.waiting.total() == 2)
            until(lambda: server.service.previews.waiting.total() == 1)
        assert party.do("host", "configure", settings={"words": WORDS})["own_words"] == 30
    until(lambda: not psutil.pid_exists(reader), seconds=15)
    gate.open()
    assert http.post("/api/wordlists/preview", content="fig").json()["words"] == ["fig"]
    assert [text for _, text in gate.begun] == ["b'first'", "b'fig'"]


def test_a_photo_is_dropped_with_its_sender_even_once_it_has_begun(server, party, gate):
    gate.hold(photos, "redraw")
    with asking(server, f"POST {party.path}/photos", "abandoned", party.tokens["host"]):
        ((reader, _),) = until(lambda: gate.begun)
    until(lambda: not psutil.pid_exists(reader), seconds=15)
    gate.open()
    assert add_photo(party, "host").is_success
    assert party.view()["photos"] == 1


def test_one_rooms_uploads_neither_starve_another_nor_take_its_place(server, party, http, gate, monkeypatch):
    monkeypatch.setattr(lanes, "MAX_WAITING", 4)
    gate.hold(photos, "redraw")
    waiting, other = server.service.photos.lane.waiting, Party(http)
    with ThreadPoolExecutor(5) as pool:
        uploads = [pool.submit(add_photo, party, "host", photo() + b"many") for _ in range(4)]
        until(lambda: waiting.total() == 4)
        assert refusal(add_photo(party, "host")) == (429, "rate_limited")
        uploads.append(pool.submit(add_photo, other, "host", photo() + b"one"))
        until(lambda: waiting.total() == 5)
        assert Party(http).start().view()["phase"] == "clue"
        gate.open()
        assert [upload.result().status_code for upload in uploads] == [201] * 5
    assert ["one" in text for _, text in gate.begun] == [False, True, False, False, False]


def test_what_crashes_its_reader_is_refused_and_never_run_in_the_server(party, http, monkeypatch, caplog):
    with monkeypatch.context() as patch:
        for module, name in ((api, "read_list"), (photos, "redraw"), (dealing, "own_list")):
            patch.setattr(module, name, crash)
        for response in (
            http.post("/api/wordlists/preview", content="fig"),
            add_photo(party, "host"),
            party.send("host", "configure", settings={"words": WORDS}),
        ):
            assert refusal(response) == (422, "invalid")
            assert "could not finish reading" in response.text
    assert caplog.text.count("BrokenWorkerProcess") == 3
    assert http.post("/api/wordlists/preview", content="fig").json()["words"] == ["fig"]


def test_a_reader_that_never_finishes_is_stopped(http, gate, monkeypatch):
    monkeypatch.setattr(lanes, "LONGEST_SECONDS", 0.1)
    gate.hold(api, "read_list")
    assert refusal(http.post("/api/wordlists/preview", content="fig")) == (422, "invalid")


def test_a_room_whose_list_waits_for_anothers_can_be_read_and_joined(server, party, http, gate):
    gate.hold(dealing, "own_list")
    with ThreadPoolExecutor() as pool:
        first = pool.submit(Party, http, words=WORDS)
        until(lambda: gate.begun)
        with asking(server, "POST /api/rooms", json.dumps({"settings": {"words": ["abandoned"]}})):
            until(lambda: server.service.lists.waiting.total() == 2)
        until(lambda: server.service.lists.waiting.total() == 1)
        saving = pool.submit(party.do, "host", "configure", settings={"words": WORDS})
        until(lambda: server.service.lists.waiting.total() == 2)
        party.join("Ada", "red")
        assert (party.view()["own_words"], first.done()) == (0, False)
        gate.open()
        assert (saving.result()["own_words"], len(saving.result()["players"])) == (30, 1)
    assert len(gate.begun) == 2

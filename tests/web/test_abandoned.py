"""Callers who hang up leave nothing behind, and nobody waits for another's list."""

import json
import socket
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import psutil
import pytest

from spyroom.room import dealing
from spyroom.service import hub
from spyroom.web import api
from tests.support.party import Party, refusal
from tests.support.waiting import until

WORDS = [f"word{number}" for number in range(30)]


@contextmanager
def asking(server, request, body=""):
    """Hangs up at the end of the block."""
    with socket.create_connection(("127.0.0.1", server.port), 30) as line:
        line.sendall(
            f"{request} HTTP/1.1\r\nhost: localhost\r\ncontent-length: {len(body)}\r\n\r\n{body}".encode()
        )
        yield


@pytest.fixture
def slow(monkeypatch):
    """Makes a function wait until `slow.may_end` is set, and notes its first arguments in `slow.calls`."""

    def slow(module, name):
        function = getattr(module, name)

        def slowly(*arguments):
            slow.calls.append(arguments[0])
            slow.may_end.wait(30)
            return function(*arguments)

        monkeypatch.setattr(module, name, slowly)

    slow.calls, slow.may_end = [], threading.Event()
    yield slow
    slow.may_end.set()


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


def test_abandoned_previews_are_never_read_and_no_rooms_list_waits_for_one(server, party, http, slow):
    slow(api, "read_list")
    with asking(server, "POST /api/wordlists/preview", "first"):
        until(lambda: slow.calls)
        for _ in range(5):
            with asking(server, "POST /api/wordlists/preview", "abandoned"):
                until(lambda: server.service.previews.waiting == 2)
            until(lambda: server.service.previews.waiting == 1)
    assert party.do("host", "configure", settings={"words": WORDS})["own_words"] == 30
    slow.may_end.set()
    assert http.post("/api/wordlists/preview", content="fig").json()["words"] == ["fig"]
    assert slow.calls == [b"first", b"fig"]


def test_a_large_preview_is_stopped_even_once_it_has_begun(server, http):
    others = set(psutil.Process().children())
    with asking(server, "POST /api/wordlists/preview", "fig,date\n" * 100_000):
        (reader,) = until(lambda: set(psutil.Process().children()) - others)
        reader.suspend()
    until(lambda: not reader.is_running())
    assert http.post("/api/wordlists/preview", content="fig").json()["words"] == ["fig"]


@pytest.mark.parametrize("content", ["fig\nfig\n" + "x" * 50, "\n"], ids=["words", "a refusal"])
def test_a_process_answers_as_a_thread_does_which_also_stands_in_for_it(http, monkeypatch, caplog, content):
    def preview():
        return http.post("/api/wordlists/preview", content=content, headers={"accept-language": "de"}).json()

    in_thread = preview()
    monkeypatch.setattr(api, "SMALL_FILE", 0)
    assert (preview(), caplog.messages) == (in_thread, [])
    monkeypatch.setattr(sys, "executable", sys.executable + "-that-has-gone")
    assert preview() == in_thread
    assert "so a thread does it" in caplog.text


def test_a_room_whose_list_waits_for_anothers_can_be_read_and_joined(server, party, http, slow):
    slow(dealing, "languages_of")
    with ThreadPoolExecutor() as pool:
        first = pool.submit(Party, http, words=WORDS)
        until(lambda: slow.calls)
        with asking(server, "POST /api/rooms", json.dumps({"settings": {"words": ["abandoned"]}})):
            until(lambda: server.service.lists.waiting == 2)
        until(lambda: server.service.lists.waiting == 1)
        saving = pool.submit(party.do, "host", "configure", settings={"words": WORDS})
        until(lambda: server.service.lists.waiting == 2)
        party.join("Ada", "red")
        assert (party.view()["own_words"], first.done()) == (0, False)
        slow.may_end.set()
        assert (saving.result()["own_words"], len(saving.result()["players"])) == (30, 1)
    assert len(slow.calls) == 2

import json
import socket as sockets
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pytest

from spyroom.service import hub, lanes, service
from spyroom.service.service import Policy
from spyroom.web import api, bodies
from tests.support.party import Party, receive, refusal, until_closed
from tests.support.waiting import until

MEGABYTE = 2**20
KEYS = ",".join(f'"{number:x}":0' for number in range(100_000))
JUNK = {
    "nesting": "[" * 1_000_000,
    "lists": "[" + "[]," * 340_000 + "0]",
    "fields": "{" + KEYS + "}",
    "teams": '{"team_names":{' + KEYS + "}}",
    "numbers": '{"words":[' + "0," * 500_000 + "0]}",
    "words": '{"words":[' + '"ab",' * 200_000 + '""]}',
    "digits": "9" * 1_000_000,
    "accents": '{"words":["a' + "\u0301\u0316" * 10_000 + '"]}' + " " * 950_000,
    "quotes": '"' + '\\"' * 500_000,
}


def answer_to(server, request):
    """The start of the answer to raw bytes; empty if the server hung up."""
    with sockets.create_connection(("127.0.0.1", server.port), 30) as line, suppress(ConnectionError):
        line.sendall(request)
        return line.recv(12)
    return b""


@pytest.mark.parametrize("route", ["/api/rooms", "/api/wordlists/preview", "{}/players", "{}/commands"])
def test_a_body_over_a_megabyte_is_too_large_with_or_without_a_length(party, http, route):
    for body in (b" " * (MEGABYTE + 1), iter([b" " * MEGABYTE, b" "])):
        response = http.post(route.format(party.path), content=body, headers=party.headers("host"))
        assert refusal(response) == (413, "too_large")


def test_a_declared_length_is_refused_before_its_body_comes(server):
    head = b"POST /api/rooms HTTP/1.1\r\nhost: localhost\r\ncontent-length: %b\r\n\r\n"
    assert answer_to(server, head % b"2000000") == b"HTTP/1.1 413"
    assert answer_to(server, head % (b"0" * 5000 + b"2") + b"{}") == b"HTTP/1.1 400"


def test_a_body_that_never_ends_is_refused(server, monkeypatch):
    monkeypatch.setattr(bodies, "BODY_SECONDS", 0.05)
    request = b"POST /api/rooms HTTP/1.1\r\nhost: localhost\r\ncontent-length: 9\r\n\r\n{"
    assert answer_to(server, request) == b"HTTP/1.1 422"


def test_endless_headers_are_refused(server):
    request = b"GET / HTTP/1.1\r\nhost: localhost\r\nx: " + b"a" * MEGABYTE + b"\r\n\r\n"
    assert answer_to(server, request) in (b"HTTP/1.1 400", b"")


def test_a_socket_message_over_a_megabyte_closes_it(party):
    with party.socket("host") as socket:
        receive(socket)
        # Only the frame's head is sent, so that the close cannot be lost in a reset.
        socket.socket.sendall(b"\x81\xff" + (MEGABYTE + 1).to_bytes(8) + bytes(4))
        assert until_closed(socket) == ([], 1009)


@pytest.mark.parametrize("kind", JUNK)
def test_a_megabyte_of_junk_is_refused_in_little_memory(party, http, kind):
    command = '{"type":"configure","settings":' + JUNK[kind] + "}"
    with party.socket("host") as socket:
        tracemalloc.start()
        try:
            response = http.post(f"{party.path}/commands", content=command, headers=party.headers("host"))
            socket.send('{"id":1,"command":' + command + "}")
            error = receive(socket, "refused")["error"]
            peak = tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()
    assert (refusal(response), error["code"]) == ((422, "invalid"), "invalid")
    assert peak < 25 * MEGABYTE
    assert len(response.content) < 300
    if kind not in ("numbers", "digits"):
        assert error["message"].startswith("The message has too many entries"), "it was parsed"


def test_the_longest_list_fits_and_one_more_word_does_not(party):
    words = [f'[{number}]: "{{x}}" \\'.ljust(40, "o") for number in range(10_001)]
    assert party.do("host", "configure", settings={"words": words[:-1]})["own_words"] == 10_000
    assert "10000" in party.send("host", "configure", settings={"words": words}).json()["error"]["message"]


def test_the_longest_note_fits_however_it_is_escaped(party, http):
    body = json.dumps({"type": "configure", "settings": {"note": "🕵" * 200}}).ljust(5000)
    assert http.post(f"{party.path}/commands", content=body, headers=party.headers("host")).is_success


def test_names_and_clues_have_a_length(party):
    assert party.join("a" * 32, "red")
    for name in ("a" * 33, "", " \u200b "):
        assert refusal(party.post(None, "/players", {"name": name, "team": "red"})) == (422, "invalid")
    team = party.start().turn
    assert refusal(party.send(team, "clue", word="z" * 41, number=1, ask=True)) == (422, "invalid")
    assert party.do(team, "clue", word="z" * 40, number=1, ask=True)


def test_a_room_holds_64_players(party):
    for number in range(64):
        party.join(f"player {number}", "red")
    assert refusal(party.post(None, "/players", {"name": "Late", "team": "red"})) == (409, "room_full")


def test_the_history_stops_growing(party):
    team = party.start().turn
    for number in range(65):
        party.do(team, "clue", number=1, step=1 + 2 * number)
        view = party.do(team, "withdraw", step=2 + 2 * number)
    assert len(view["game"]["history"]) == 60


def test_watchers_are_limited_and_cannot_crowd_out_a_spymaster(party, monkeypatch):
    monkeypatch.setattr(hub, "MAX_SCREENS", 1)
    with party.start().socket() as first:
        revision = receive(first)["view"]["revision"]
        with party.socket() as second, party.socket("red") as phone:
            assert until_closed(second) == ([], 4409)
            assert refusal(party.get(after=revision)) == (409, "room_full")
            assert receive(phone)["view"]["key"]


def test_a_server_holds_only_so_many_rooms(own_server):
    http = own_server(policy=Policy(max_rooms=1))
    Party(http)
    assert refusal(http.post("/api/rooms")) == (409, "room_full")


def test_a_server_that_runs_out_of_codes_says_so(party, http, monkeypatch):
    monkeypatch.setattr(service, "new_code", lambda *_: party.code)
    assert refusal(http.post("/api/rooms")) == (409, "room_full")
    assert party.view("host")["revision"] == 1


def test_slow_lists_hold_up_no_room_and_only_so_many_may_wait(http, gate, monkeypatch):
    gate.hold(api, "read_list")
    monkeypatch.setattr(lanes, "MAX_WAITING", 1)
    with ThreadPoolExecutor() as pool:
        slow = pool.submit(http.post, "/api/wordlists/preview", content="fig")
        until(lambda: gate.begun)
        assert Party(http).start().view()["phase"] == "clue"
        assert refusal(http.post("/api/wordlists/preview", content="fig")) == (429, "rate_limited")
        gate.open()
        assert slow.result().json()["words"] == ["fig"]
    assert http.post("/api/wordlists/preview", content="fig").is_success


def test_a_phone_with_too_many_sockets_is_the_only_one_refused(party, monkeypatch):
    monkeypatch.setattr(hub, "MAX_SCREENS", 4)
    monkeypatch.setattr(hub, "MAX_FOR_A_TOKEN", 2)
    for name in ("Greedy", "Twin", "Cleo"):
        party.join(name, "red")
    with ExitStack() as opened:

        def connect(who):
            return opened.enter_context(party.socket(who))

        for who in ("Greedy", "Greedy", "Twin", "Twin"):
            receive(connect(who))
        assert until_closed(connect("Greedy")) == ([], 4409)
        assert receive(connect("Cleo"))["you"]["role"] == "operative"

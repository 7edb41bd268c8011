"""What a connection may do before its request is whole."""

import socket
from contextlib import suppress

import pytest

from spyroom.web import connections
from tests.support.party import ask, receive
from tests.support.waiting import until

REQUEST = b"GET /healthz HTTP/1.1\r\nhost: localhost\r\n"
UPGRADE = b"connection: upgrade\r\nupgrade: websocket\r\n"


@pytest.fixture
def line(server):
    with socket.socket() as line:
        line.settimeout(30)
        yield line


def until_hung_up(line):
    heard = b""
    with suppress(ConnectionError):
        while more := line.recv(65536):
            heard += more
    return heard


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        (b"x: " + b"a" * 60_000 + b"\r\nconnection: close\r\n", b"200"),
        (b"x: " + b"a" * 100_000 + b"\r\n", b"400"),
        (b"x: aaaaa\r\n" * 7000, b"400"),
        (UPGRADE + b"x: " + b"a" * 100_000 + b"\r\n", b"400"),
    ],
    ids=["60 kB", "100 kB", "many lines", "a socket's"],
)
def test_a_head_has_a_limit_even_if_it_comes_in_one_piece(server, line, headers, status):
    async def send_while_the_server_cannot_read():
        line.sendall(REQUEST + headers + b"\r\n")

    line.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 200_000)
    line.connect(("127.0.0.1", server.port))
    server.run(send_while_the_server_cannot_read())
    assert until_hung_up(line).split()[1] == status


@pytest.mark.parametrize("said", [b"", REQUEST], ids=["nothing", "half a head"])
def test_a_connection_without_a_request_is_closed(server, line, monkeypatch, said):
    monkeypatch.setattr(connections, "HEAD_SECONDS", 0.05)
    line.connect(("127.0.0.1", server.port))
    line.sendall(said)
    assert until_hung_up(line) == b""


def test_so_is_one_that_stops_within_its_second_request(server, line, monkeypatch):
    line.connect(("127.0.0.1", server.port))
    line.sendall(REQUEST + b"\r\n")
    assert line.recv(12) == b"HTTP/1.1 200"
    monkeypatch.setattr(connections, "HEAD_SECONDS", 0.3)
    line.sendall(REQUEST + b"\r\n")
    heard = b""
    while heard.count(b'"ok"') < 2:
        heard += line.recv(65536)
    line.sendall(b"GET /")
    assert until_hung_up(line) == b""


def upload_head(path, length):
    headers = f"host: localhost\r\nconnection: close\r\ncontent-length: {length}\r\n"
    return f"POST {path} HTTP/1.1\r\n{headers}\r\n".encode()


@pytest.mark.parametrize(("path", "status"), [("/api/wordlists/preview", b"413"), ("/nowhere", b"404")])
def test_an_upload_that_is_refused_early_is_not_cut_off(server, line, path, status):
    """nginx asks for a close, and answers 502 if the connection is reset while it sends."""
    body = bytes(16 * 2**20)
    line.connect(("127.0.0.1", server.port))
    line.sendall(upload_head(path, len(body)))
    line.recv(1, socket.MSG_PEEK)
    line.sendall(body)
    assert until_hung_up(line).split()[1] == status
    line.close()
    until(lambda: not server._server.server_state.connections)


def test_but_it_cannot_go_on_for_ever(server, line, monkeypatch):
    line.connect(("127.0.0.1", server.port))
    until(lambda: server._server.server_state.connections)
    monkeypatch.setattr(connections, "HEAD_SECONDS", 0.05)
    line.sendall(upload_head("/api/wordlists/preview", 10**12))
    with pytest.raises(ConnectionError):
        until(lambda: line.sendall(b"more"))


def test_a_socket_and_a_poll_outlast_that_time(server, party, line, monkeypatch):
    monkeypatch.setattr(connections, "HEAD_SECONDS", 0.5)
    line.connect(("127.0.0.1", server.port))
    line.sendall(f"GET {party.path}?after=1 HTTP/1.1\r\nhost: localhost\r\n\r\n".encode())
    until(lambda: server.service.hub.is_watched(party.code))
    with party.socket("host") as live, socket.create_connection(("127.0.0.1", server.port), 30) as later:
        receive(live)
        assert until_hung_up(later) == b""
        assert ask(live, {"type": "mute", "muted": True})["type"] == "done"
    assert line.recv(12) == b"HTTP/1.1 200"

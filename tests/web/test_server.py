import socket
from contextlib import ExitStack, suppress

from spyroom.web import connections
from tests.support.waiting import until


def is_answered(connection):
    with suppress(ConnectionError):
        connection.sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
        return connection.recv(4096).startswith(b"HTTP/1.1 200")
    return False


def test_connections_beyond_what_windows_can_wait_on_are_turned_away(server, monkeypatch):
    monkeypatch.setattr(connections, "MAX_CONNECTIONS", 2)
    with ExitStack() as stack:

        def connect():
            return stack.enter_context(socket.create_connection(("127.0.0.1", server.port), timeout=30))

        first = connect()
        assert [is_answered(first), is_answered(connect()), is_answered(connect())] == [True, True, False]
        first.close()
        until(lambda: is_answered(connect()))

import socket
import threading
import webbrowser
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from typer.testing import CliRunner

from spyroom import cli
from spyroom.computer import ports
from tests.support.ports import free_port


@pytest.fixture
def start(monkeypatch):
    """Runs the command with these as the usual ports, up to the moment when it would serve."""

    def start(usual, *flags, env=None):
        served, opened = [], []

        async def serve(hosting, *_):
            served.append(hosting.port)

        monkeypatch.setattr(ports, "USUAL", usual)
        monkeypatch.setattr(cli, "_serve", serve)
        monkeypatch.setattr(webbrowser, "open", lambda url: opened.append(url) or True)
        result = CliRunner().invoke(cli.app, ["--host", "127.0.0.1", *map(str, flags)], env=env)
        result.served, result.opened = served, opened
        return result

    return start


@pytest.fixture
def taken():
    """The port of another web server."""
    with HTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as other:
        threading.Thread(target=other.serve_forever, args=[0.01], daemon=True).start()
        yield other.server_port
        other.shutdown()


def test_a_busy_port_gives_way_to_the_same_other_one_each_time(start, taken):
    usual = [taken, free_port(), free_port()]
    for _ in range(2):
        result = start(usual, "--open")
        assert (result.served, result.opened) == ([usual[1]], [])
        assert f"using port {taken}, so Spyroom takes {usual[1]}" in result.stdout


def test_a_program_that_never_answers_is_not_waited_for(start, monkeypatch):
    monkeypatch.setattr(ports, "PATIENCE_SECONDS", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        usual = [silent.getsockname()[1], free_port()]
        assert start(usual).served == [usual[1]]


def test_a_port_that_was_asked_for_or_published_is_never_swapped(start, taken):
    usual = [taken, free_port()]
    assert start(usual, "--open", "--port", taken).served == [taken]
    assert start(usual, env={"SPYROOM_PORT": str(taken)}).served == [taken]
    assert start(usual, "--port", 8000).served == [8000]
    assert start(usual, "--public-url", "http://games.test:8000").served == [8000]


def test_a_running_spyroom_is_opened_even_if_an_earlier_port_is_free_again(start, server):
    for result in (
        start([server.port, free_port()], "--open"),
        start([free_port(), server.port], "--open"),
        start([], "--open", "--port", server.port),
    ):
        assert (result.exit_code, result.served, result.opened) == (0, [], [server.url + "/"])


def test_without_open_a_running_spyroom_is_named(start, server):
    result = start([server.port, free_port()])
    assert (result.exit_code, result.served, result.opened) == (1, [], [])
    assert f"already running at {server.url}" in result.stderr

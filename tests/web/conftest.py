"""Most tests here need only a room of their own, so a file's tests share one server."""

from contextlib import ExitStack

import pytest

from tests.support.party import client
from tests.support.servers import ThreadServer
from tests.support.waiting import Clock


@pytest.fixture(scope="module")
def clock():
    return Clock()


@pytest.fixture(scope="module")
def server(tmp_path_factory, clock):
    store = tmp_path_factory.mktemp("web") / "rooms.sqlite3"
    with ThreadServer(store, clock=clock, allow_hosts=("party.test",), rate_limits=False) as server:
        yield server


@pytest.fixture
def own_server(tmp_path, clock):
    """Starts a server with these options, and gives a client for it."""
    with ExitStack() as stack:

        def start(**options):
            server = stack.enter_context(ThreadServer(tmp_path / "rooms.sqlite3", clock=clock, **options))
            return stack.enter_context(client(server.url))

        yield start

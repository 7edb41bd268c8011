import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.support.gates import Gate
from tests.support.party import Party, client
from tests.support.servers import ThreadServer
from tests.support.waiting import Clock

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")
# A server in this process takes the current folder off its children's path, and some of them run our tools.
os.environ["PYTHONPATH"] = str(Path(__file__).parents[1])


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def server(tmp_path, clock):
    with ThreadServer(tmp_path / "rooms.sqlite3", clock=clock, allow_hosts=("party.test",)) as server:
        yield server


@pytest.fixture
def http(server):
    with client(server.url) as http:
        yield http


@pytest.fixture
def party(http):
    return Party(http)


@pytest.fixture
def gate(tmp_path, monkeypatch):
    gate = Gate(tmp_path, monkeypatch)
    yield gate
    gate.open()

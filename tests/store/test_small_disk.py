"""A disk of 8 MB. Only a process with mounts of its own can have one, so this file is also that process."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from spyroom.service.rooms import DAY
from tests.support.party import Party, ask, client
from tests.support.servers import ThreadServer
from tests.support.waiting import Clock, until

MEGABYTE = 2**20
MOUNT = 'mount -t tmpfs -o size=8m none "$0" && exec "$@"'


def test_a_small_disk_carries_a_burst_fills_with_rooms_and_recovers(tmp_path):
    on_small_disk = ["unshare", "--map-root-user", "--mount", "sh", "-c", MOUNT, str(tmp_path)]
    if not shutil.which("unshare") or subprocess.run([*on_small_disk, "true"]).returncode:
        pytest.skip("this user may not mount a small disk")
    command = [*on_small_disk, sys.executable, "-m", "tests.store.test_small_disk", str(tmp_path)]
    run = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr


def burst(party, moves):
    with party.socket("host") as socket:
        for number in range(moves):
            assert ask(socket, {"type": "mute", "muted": number % 2 == 0})["type"] == "done"


def play_on(disk):
    clock = Clock()
    with ThreadServer(disk / "rooms", clock=clock, rate_limits=False) as server, client(server.url) as http:
        party = Party(http).start()
        burst(party, 1000)
        until(lambda: shutil.disk_usage(disk).free > 7 * MEGABYTE)

        large = {"settings": {"words": [f"{number:040}" for number in range(5000)]}}
        answers = {http.post("/api/rooms", json=large).status_code for _ in range(40)}
        assert answers == {201, 503}
        burst(party, 200)
        before = party.view()
        server.stop()
        server.start()
        assert party.view() == before

        clock.advance(DAY)
        server.run(server.service.rooms.tidy_up())
        assert http.post("/api/rooms", json=large).status_code == 201


if __name__ == "__main__":
    play_on(Path(sys.argv[1]))

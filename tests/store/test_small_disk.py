"""A disk of 12 MB. Only a process with mounts of its own can have one, so this file is also that process."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.party import Party, ask, client, refusal
from tests.support.servers import ThreadServer
from tests.support.waiting import Clock

MEGABYTE = 2**20
MOUNT = 'mount -t tmpfs -o size=12m none "$0" && exec "$@"'


def test_a_small_disk_carries_a_burst_refuses_once_it_is_full_and_recovers(tmp_path):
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
    (disk / "holiday.mov").write_bytes(bytes(5 * MEGABYTE))
    server = ThreadServer(disk / "rooms", clock=Clock(), rate_limits=False)
    with server, client(server.url) as http:
        party = Party(http).start()
        burst(party, 1000)
        before = party.view()

        large = {"settings": {"words": [f"{number:040}" for number in range(5000)]}}
        answers = [http.post("/api/rooms", json=large) for _ in range(20)]
        assert refusal(answers[-1]) == (503, "store_unavailable")
        server.stop()
        server.start()
        assert party.view() == before

        (disk / "holiday.mov").unlink()
        codes = [answer.json()["code"] for answer in answers if answer.is_success]
        assert {Party(http, code).view()["own_words"] for code in codes} == {5000}
        assert http.post("/api/rooms", json=large).status_code == 201
        burst(party, 10)


if __name__ == "__main__":
    play_on(Path(sys.argv[1]))

import os
import subprocess
import sys

import pytest

from tests.support.party import Party, client
from tests.support.photos import add_photo
from tests.support.servers import ThreadServer


def spyroom(*words, **options):
    command = [sys.executable, "-m", "spyroom", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, **options)


@pytest.mark.parametrize("running", [True, False], ids=["running", "stopped"])
def test_a_backup_is_private_and_plays_on(server, http, tmp_path, clock, running):
    party, copy = Party(http), tmp_path / "Zoë's backup?.db"
    picture = add_photo(party, "host").json()["picture"]
    view, jpeg = party.start().view("red"), http.get(picture).content
    if running:
        done = spyroom("backup", copy, "--store", server.store)
    else:
        server.stop()
        done = spyroom("--store", server.store, "backup", copy)
    assert (done.returncode, done.stdout) == (0, f"Rooms copied to {copy}: 1\n")
    assert sys.platform == "win32" or copy.stat().st_mode & 0o077 == 0
    with ThreadServer(copy, clock=clock) as restored, client(restored.url) as there:
        assert (party.through(there).view("red"), there.get(picture).content) == (view, jpeg)


def test_a_backup_that_fails_says_why_and_leaves_everything_as_it_was(server, tmp_path):
    (folder := tmp_path / "copies").mkdir()
    (letter := folder / "letter").write_text("Dear Ada, " * 100)
    for store, target, why in [
        (server.store, letter, "exists already"),
        (server.store, folder / "nowhere" / "new", "No such file"),
        (folder / "mistyped", folder / "new", "there is no store at"),
        (letter, folder / "new", "not a database"),
        ("redis://127.0.0.1:1", folder / "new", "redis-cli"),
    ]:
        done = spyroom("backup", target, env={**os.environ, "SPYROOM_STORE": str(store)})
        assert (done.returncode, why in done.stderr) == (1, True), done.stderr
    assert ([*folder.iterdir()], letter.read_text()) == ([letter], "Dear Ada, " * 100)

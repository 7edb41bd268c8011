"""Work in a worker process that a test holds up, watches, or lets crash."""

import os
import signal
import time
from functools import partial


class Gate:
    def __init__(self, folder, monkeypatch):
        self._folder, self._monkeypatch = folder, monkeypatch
        (folder / "begun").touch()

    def hold(self, module, name):
        """The function then waits for `open`."""
        self._monkeypatch.setattr(module, name, partial(_held, self._folder, module.__name__, name))

    def open(self):
        (self._folder / "open").touch()

    @property
    def begun(self):
        """For each call, the id of its process and the start of its first argument."""
        lines = (self._folder / "begun").read_text().splitlines()
        return [(int(line.partition(" ")[0]), line.partition(" ")[2]) for line in lines]


def _held(folder, module, name, *arguments):
    with (folder / "begun").open("a") as begun:
        begun.write(f"{os.getpid()} {arguments[0][-20:]!r}\n")
    deadline = time.monotonic() + 30
    while not (folder / "open").exists() and time.monotonic() < deadline:
        time.sleep(0.01)
    return getattr(__import__(module, fromlist=[name]), name)(*arguments)


def crash(*_):
    os.kill(os.getpid(), signal.SIGKILL)

"""System programs that some tests need."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.waiting import until


class Daemon:
    """A server in a process of its own, with all that it prints in the file `log`."""

    def __init__(self, command, log, folder=None):
        self.command, self.log, self.folder = command, log, folder

    def answers(self):
        raise NotImplementedError

    def start(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(self.command, cwd=self.folder, stdout=log, stderr=log)
        until(self._is_up)
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def _is_up(self):
        assert self.process.poll() is None, self.log.read_text()
        return self.answers()

    __enter__ = start

    def __exit__(self, *_):
        self.kill()


def need(*names, package):
    """The path of the first of these programs. Without one the test is skipped, or fails in CI."""
    path = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin", "/sbin"])
    found = next(filter(None, (shutil.which(name, path=path) for name in names)), None)
    if not found:
        missing(f"{names[0]} is not installed; on Debian or Ubuntu: sudo apt-get install {package}")
    return found


def need_node_modules():
    """The path of Node, once the clients' packages are installed."""
    node = need("node", package="nodejs npm")
    if not (Path(__file__).parents[2] / "node_modules").is_dir():
        missing("the clients' packages are not installed; run: npm ci")
    return node


def missing(advice):
    if os.environ.get("CI") == "true":
        pytest.fail(advice)
    pytest.skip(advice)

"""A real Redis on loopback."""

import socket
import subprocess
from pathlib import Path

from tests.support.programs import need
from tests.support.servers import free_port
from tests.support.waiting import until


class RedisServer:
    """After `kill`, `start` comes back on the same port with what its append-only file holds."""

    def __init__(self, folder):
        self.folder, self.port = Path(folder), free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        self._program = need("redis-server", "valkey-server", package="redis-server")

    def start(self):
        self.folder.mkdir(parents=True, exist_ok=True)
        flags = ["--bind", "127.0.0.1", "--port", str(self.port), "--appendonly", "yes", "--save", ""]
        with (self.folder / "redis.log").open("ab") as log:
            self.process = subprocess.Popen([self._program, *flags], cwd=self.folder, stdout=log, stderr=log)
        until(self._answers)
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def _answers(self):
        assert self.process.poll() is None, (self.folder / "redis.log").read_text()
        try:
            with socket.create_connection(("127.0.0.1", self.port), timeout=5) as probe:
                probe.sendall(b"PING\r\n")
                return probe.recv(64).startswith(b"+PONG")
        except OSError:
            return False

    __enter__ = start

    def __exit__(self, *_):
        self.kill()

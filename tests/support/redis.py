"""A real Redis on loopback."""

import socket
from pathlib import Path

from tests.support.ports import free_port
from tests.support.programs import Daemon, need


class RedisServer(Daemon):
    """After `kill`, `start` comes back on the same port with what its append-only file holds."""

    def __init__(self, folder, settings=("--appendonly", "yes", "--appendfsync", "always", "--save", "")):
        folder, self.port = Path(folder), free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        program = need("redis-server", "valkey-server", package="redis-server")
        # Uncompressed, so that a test can tell what its files still hold.
        flags = ["--bind", "127.0.0.1", "--port", str(self.port), "--rdbcompression", "no", *settings]
        folder.mkdir(parents=True, exist_ok=True)
        super().__init__([program, *flags], folder / "redis.log", folder)

    def answers(self):
        try:
            with socket.create_connection(("127.0.0.1", self.port), timeout=5) as probe:
                probe.sendall(b"PING\r\n")
                return probe.recv(64).startswith(b"+PONG")
        except OSError:
            return False

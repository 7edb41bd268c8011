"""Gives orders to the load generator in load/, and reads the server's CPU and memory around them."""

import json
import statistics
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from bench import vocabulary
from bench.processes import BENCH, Contender, Server, program, serving

ORDER_SECONDS = 600
CLUES = 20_000
SCREENS = 8


@dataclass(frozen=True)
class Sample:
    """One stretch of load."""

    cpu_ms: float
    p50_ms: float
    p99_ms: float
    rate: float
    frame_bytes: float
    resident_bytes: int
    dropped: int


class Generator:
    def __init__(self, server: Server, process: "subprocess.Popen[str]") -> None:
        self.server = server
        self._process = process

    def order(self, name: str, **options: object) -> Any:
        assert self._process.stdin and self._process.stdout
        watchdog = threading.Timer(ORDER_SECONDS, self._process.kill)
        watchdog.start()
        try:
            print(json.dumps([name, options]), file=self._process.stdin, flush=True)
            answer = self._process.stdout.readline()
        finally:
            watchdog.cancel()
        return json.loads(answer or sys.exit(f"The load generator failed or ran out of time in {name!r}."))

    def measure(self, name: str, **options: float) -> Sample:
        server_before = self.server.cpu_seconds()
        answer = self.order(name, **options)
        latencies = answer["latencies"]
        moves = len(answer["latencies"])
        return Sample(
            cpu_ms=1000 * (self.server.cpu_seconds() - server_before) / moves,
            p50_ms=statistics.median(latencies),
            p99_ms=statistics.quantiles(latencies, n=100, method="inclusive")[-1],
            rate=moves / answer["seconds"],
            frame_bytes=answer["bytes"] / moves / SCREENS,
            resident_bytes=self.server.resident_bytes(),
            dropped=answer["dropped"],
        )


@contextmanager
def loading(contender: Contender) -> Iterator[Generator]:
    """A fresh server, and a generator that has opened no room yet."""
    with serving(contender) as server:
        clues = server.folder / "clues.json"
        clues.write_text(json.dumps(vocabulary.english(CLUES, seed=1)))
        command = [
            program("node"),
            str(BENCH / "load" / "main.js"),
            server.protocol,
            str(server.port),
            str(clues),
        ]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
            try:
                yield Generator(server, process)
            finally:
                process.kill()

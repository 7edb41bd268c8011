"""A weak Wi-Fi: the loopback of a network namespace of our own, which both directions share."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil

from bench.processes import program

MEGABITS = 10
"""A fair day in a school."""

_LEFT = "SPYROOM_BENCH_LEFT_NAMESPACE"


def move_to_own_network() -> None:
    """Starts this command again in a new namespace, so that the computer's own loopback is never slowed."""
    if _is_own_network():
        _run("ip", "link", "set", "lo", "up")
        return
    unshare = program("unshare")
    environment = os.environ | {_LEFT: _namespace()}
    os.execve(unshare, [unshare, "--map-root-user", "--net", *sys.orig_argv], environment)


@contextmanager
def wifi() -> Iterator[None]:
    """Connections that are made within have a real network's packets."""
    _run("ip", "link", "set", "lo", "mtu", "1500")
    try:
        yield
    finally:
        _run("ip", "link", "set", "lo", "mtu", "65536")


@contextmanager
def slowed(megabits: int) -> Iterator[None]:
    bucket = ["tbf", "rate", f"{megabits}mbit", "burst", "16k", "latency", "300ms"]
    _run("tc", "qdisc", "add", "dev", "lo", "root", *bucket)
    try:
        yield
    finally:
        _run("tc", "qdisc", "del", "dev", "lo", "root")


def bytes_carried() -> int:
    """With the packets' own headers."""
    return psutil.net_io_counters(pernic=True)["lo"].bytes_sent


def _namespace() -> str:
    return str(Path("/proc/self/ns/net").readlink())


def _is_own_network() -> bool:
    return _LEFT in os.environ and os.environ[_LEFT] != _namespace()


def _run(name: str, *arguments: str) -> None:
    if not _is_own_network():
        sys.exit("The benchmark changes no network but its own.")
    subprocess.run([program(name, f"/usr/sbin/{name}", f"/sbin/{name}"), *arguments], check=True)

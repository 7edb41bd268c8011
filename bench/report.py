"""The results as Markdown: the targets, and every stretch of load."""

import os
import platform
import subprocess
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from bench.generator import SCREENS, Sample
from bench.processes import Contender, program
from bench.scenarios import RATE, Results, Size

NAMES: dict[Contender, str] = {"sqlite": "Spyroom", "redis": "Spyroom on Redis", "boardgame": "boardgame.io"}
GROWTH = 1.3
MEGABYTES = 450
START_SECONDS = 1.5

Row = Sequence[str]


def markdown(results: dict[Contender, Results], size: Size) -> str:
    targets = _table(["measure", "Spyroom", "against", "target", "met"], _targets(results, size))
    columns = ["load", "server", "CPU ms/move", "p50 ms", "p99 ms", "moves/s", "MB", "kB/socket", "kB/frame"]
    details = _table([*columns, "generator ms/move"], _details(results, size))
    return "\n\n".join(filter(None, [_machine(), targets, details]))


def _targets(results: dict[Contender, Results], size: Size) -> Iterator[Row]:
    ours, peer = results["sqlite"].samples, results["boardgame"].samples.get("moves")
    base = ours.get("moves")
    if base:
        yield _cpu("CPU per move, SQLite", base, peer, "in boardgame.io", 0.5)
        measure = f"p99 to the last screen, at {RATE} moves a second"
        yield _ratio(measure, base.p99_ms, peer.p99_ms if peer else None, "in boardgame.io", 1)
    growths = [
        ("rooms", f"in {10 * size.rooms:,} rooms", "moves", f"in {size.rooms} rooms"),
        (
            "rooms saturated",
            f"in {10 * size.rooms:,} rooms, saturated",
            "moves saturated",
            f"in {size.rooms} rooms",
        ),
        ("games", f"in game {size.game}", "first games", "in the first games"),
        ("words", f"with {size.words:,} words on file", "moves", "with the classic bank"),
    ]
    for name, when, before, then in growths:
        if name in ours:
            yield _cpu(f"CPU per move {when}", ours[name], ours[before], then, GROWTH)
    if crowd := ours.get("sockets"):
        megabytes = crowd.resident_bytes / 1e6
        found, target = f"{crowd.dropped} dropped, {megabytes:.0f} MB", f"none dropped, ≤ {MEGABYTES} MB"
        met = not crowd.dropped and megabytes <= MEGABYTES
        yield f"{size.sockets:,} sockets on one process", found, "", target, _verdict(met)
    if redis := results["redis"].samples.get("moves"):
        yield _cpu("CPU per move, Redis, its own included", redis, peer, "in boardgame.io", 1.2)
    if seconds := results["sqlite"].start_seconds:
        met = seconds <= START_SECONDS
        yield "command to first page", f"{seconds:.2f} s", "", f"≤ {START_SECONDS} s", _verdict(met)


def _details(results: dict[Contender, Results], size: Size) -> Iterator[Row]:
    loads = {
        "moves": (size.rooms, ""),
        "moves saturated": (size.rooms, ", saturated"),
        "sockets": (size.sockets // SCREENS, ""),
        "rooms": (10 * size.rooms, ""),
        "rooms saturated": (10 * size.rooms, ", saturated"),
        "words": (size.rooms, f", {size.words:,} words each"),
        "first games": (size.old_rooms, ", first games"),
        "games": (size.old_rooms, f", game {size.game}"),
    }
    for name, (rooms, note) in loads.items():
        for contender, found in results.items():
            if sample := found.samples.get(name):
                per_socket = (sample.resident_bytes - found.idle_bytes) / (rooms * SCREENS)
                yield (
                    f"{rooms:,} rooms{note}",
                    NAMES[contender] + (f", {sample.dropped} sockets dropped" if sample.dropped else ""),
                    f"{sample.cpu_ms:.2f}",
                    f"{sample.p50_ms:.1f}",
                    f"{sample.p99_ms:.1f}",
                    f"{sample.rate:.0f}",
                    f"{sample.resident_bytes / 1e6:.0f}",
                    "" if note else f"{per_socket / 1000:.0f}",
                    f"{sample.frame_bytes / 1000:.1f}",
                    f"{sample.generator_cpu_ms:.2f}",
                )


def _cpu(measure: str, sample: Sample, other: Sample | None, where: str, limit: float) -> Row:
    return _ratio(measure, sample.cpu_ms, other.cpu_ms if other else None, where, limit)


def _ratio(measure: str, ms: float, other_ms: float | None, where: str, limit: float) -> Row:
    if not other_ms:
        return measure, f"{ms:.2f} ms", "", f"≤ {limit}×", ""
    against = f"{ms / other_ms:.2f}× of {other_ms:.2f} ms {where}"
    return measure, f"{ms:.2f} ms", against, f"≤ {limit}×", _verdict(ms <= limit * other_ms)


def _verdict(met: bool) -> str:
    return "yes" if met else "**no**"


def _table(headings: Row, rows: Iterable[Row]) -> str:
    body = list(rows)
    lines = [headings, ["---"] * len(headings), *body] if body else []
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _machine() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    lines = cpuinfo.read_text().splitlines() if cpuinfo.exists() else []
    models = (line.partition(": ")[2] for line in lines if line.startswith("model name"))
    node = subprocess.check_output([program("node"), "--version"], text=True).strip().removeprefix("v")
    return (
        f"{os.cpu_count()} cores of {next(models, platform.machine())}, {platform.system()}, "
        f"Python {platform.python_version()}, Node {node}."
    )

"""The results as the tables of docs/performance.md. Each figure, and each ratio, is the rounds' median."""

import os
import platform
import subprocess
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import astuple, replace
from operator import attrgetter
from pathlib import Path
from statistics import median_high

from bench.generator import SCREENS, Sample
from bench.processes import ON_REDIS, SPYROOM, Contender, program
from bench.scenarios import Round, Size

Row = Sequence[str]
Stretch = tuple[Contender, str]


def markdown(rounds: list[Round], size: Size) -> str:
    felt = [contender for contender, results in rounds[0].items() if results.felt]
    columns = ["load", "server", "CPU ms/move", "p50 ms", "p99 ms", "moves/s", "MB", "kB/socket", "kB/frame"]
    tables = [
        _table(["what a table feels", *(contender.name for contender in felt)], _felt(rounds, felt)),
        _table(["a move", "against", "ratio", "range"], _ratios(rounds, size)),
        _table(columns, _details(rounds, size)),
    ]
    return "\n\n".join(filter(None, [_machine(), *tables]))


def _felt(rounds: list[Round], contenders: list[Contender]) -> Iterator[Row]:
    for what in rounds[0][SPYROOM].felt:
        figures = (median_high(each[contender].felt[what] for each in rounds) for contender in contenders)
        yield what, *(f"{figure:.{1 if what.endswith(', s') else 0}f}" for figure in figures)


def _ratios(rounds: list[Round], size: Size) -> Iterator[Row]:
    usual = (SPYROOM, "moves")
    cpu = attrgetter("cpu_ms")
    pairs: list[tuple[str, str, Callable[[Sample], float], Stretch, Stretch]] = []
    for rival in rounds[0]:
        if rival not in (SPYROOM, ON_REDIS):
            pairs += [
                ("bytes for a screen", rival.name, attrgetter("frame_bytes"), usual, (rival, "moves")),
                ("CPU", rival.name, cpu, usual, (rival, "moves")),
            ]
    pairs += [
        ("CPU on Redis, its own included", "on SQLite", cpu, (ON_REDIS, "moves"), usual),
        (
            f"CPU in game {size.game:,}",
            "in the first games",
            cpu,
            (SPYROOM, "games"),
            (SPYROOM, "first games"),
        ),
    ]
    for what, against, cost, ours, theirs in pairs:
        both = zip(_samples(rounds, *ours), _samples(rounds, *theirs), strict=False)
        if ratios := sorted(cost(one) / cost(other) for one, other in both if cost(other)):
            yield what, against, f"{median_high(ratios):.2f}×", f"{ratios[0]:.2f}–{ratios[-1]:.2f}"


def _samples(rounds: list[Round], contender: Contender, name: str) -> list[Sample]:
    return [each[contender].samples[name] for each in rounds if name in each[contender].samples]


def _middle(samples: list[Sample]) -> Sample:
    median = Sample(*map(median_high, zip(*map(astuple, samples), strict=True)))
    return replace(median, dropped=max(sample.dropped for sample in samples))


def _details(rounds: list[Round], size: Size) -> Iterator[Row]:
    loads = {
        "moves": (size.rooms, ""),
        "moves saturated": (size.rooms, ", saturated"),
        "sockets": (size.sockets // SCREENS, ""),
        "first games": (size.old_rooms, ", first games"),
        "games": (size.old_rooms, f", game {size.game}"),
    }
    for name, (rooms, note) in loads.items():
        for contender in rounds[0]:
            if samples := _samples(rounds, contender, name):
                sample = _middle(samples)
                idle_bytes = median_high(each[contender].idle_bytes for each in rounds)
                per_socket = (sample.resident_bytes - idle_bytes) / (rooms * SCREENS)
                yield (
                    f"{rooms:,} rooms{note}",
                    contender.name + (f", {sample.dropped} sockets dropped" if sample.dropped else ""),
                    f"{sample.cpu_ms:.2f}",
                    f"{sample.p50_ms:.1f}",
                    f"{sample.p99_ms:.1f}",
                    f"{sample.rate:.0f}",
                    f"{sample.resident_bytes / 1e6:.0f}",
                    "" if note else f"{per_socket / 1000:.0f}",
                    f"{sample.frame_bytes / 1000:.2f}",
                )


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

"""What is measured, on which server, and in what order."""

import statistics
import sys
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field

from bench import table, vocabulary
from bench.generator import SCREENS, Generator, Sample, loading
from bench.processes import ON_REDIS, SPYROOM, Contender, serving

SCENARIOS = (
    "moves",
    "sockets",
    "rooms",
    "games",
    "words",
    "redis",
    "pointers",
    "party",
    "stalls",
    "tv",
    "start",
)
RATE = 200


@dataclass(frozen=True, kw_only=True)
class Size:
    rooms: int = 200
    sockets: int = 10_000
    old_rooms: int = 10
    game: int = 1000
    words: int = 10_000
    phones: int = 60
    expiring: int = 5000
    seconds: float = 10
    starts: int = 3


# A sweep is half a minute away, so nothing expires.
TINY = Size(rooms=2, sockets=40, old_rooms=2, game=3, words=100, phones=5, expiring=0, seconds=0.2, starts=1)


@dataclass
class Results:
    """Of one server. A sample is named after its scenario."""

    samples: dict[str, Sample] = field(default_factory=dict)
    idle_bytes: int = 0
    felt: table.Figures = field(default_factory=dict)


Round = dict[Contender, Results]


def run(chosen: Collection[str], size: Size, rivals: Sequence[Contender], rounds: int) -> list[Round]:
    """A shared machine's speed drifts, so the servers take turns in each round."""
    return [_round(chosen, size, rivals) for _ in range(rounds)]


def _round(chosen: Collection[str], size: Size, rivals: Sequence[Contender]) -> Round:
    results = {contender: Results() for contender in (SPYROOM, *rivals, ON_REDIS)}
    if {"moves", "sockets", "rooms", "words", "redis"} & {*chosen}:
        for contender in (SPYROOM, *rivals):
            _crowd(contender, results[contender], chosen, size)
    if "redis" in chosen:
        _crowd(ON_REDIS, results[ON_REDIS], (), size)
    if "words" in chosen:
        _long_lists(results[SPYROOM], size)
    if "games" in chosen:
        _long_series(results[SPYROOM], size)
    for contender, found in results.items():
        if contender.kind == "sqlite":
            found.felt = _felt(contender, chosen, size)
    return results


def _felt(contender: Contender, chosen: Collection[str], size: Size) -> table.Figures:
    scenarios: dict[str, Callable[[], table.Figures]] = {
        "pointers": lambda: table.pointing(contender, size.phones, size.seconds),
        "party": lambda: table.picking(contender, size.phones + 4, min(2, size.seconds)),
        "stalls": lambda: table.stalls(contender, size.words, size.expiring),
        "tv": lambda: table.slow_tv(contender, size.seconds / 20),
        "start": lambda: {
            "command to first page, s": statistics.median(
                _start_seconds(contender) for _ in range(size.starts)
            )
        },
    }
    return {
        what: figure for name in scenarios if name in chosen for what, figure in scenarios[name]().items()
    }


def _crowd(contender: Contender, results: Results, chosen: Collection[str], size: Size) -> None:
    with loading(contender) as load:
        # One room's games bring in whatever a server loads on first use, which is no socket's memory.
        load.order("grow", total=1)
        load.order("age", game=3)
        results.idle_bytes = load.server.resident_bytes()
        stages = {"moves": size.rooms, "sockets": size.sockets // SCREENS, "rooms": 10 * size.rooms}
        for name, rooms in stages.items():
            if name == "moves" or name in chosen:
                _announce(load, f"{rooms} rooms on {contender.name}")
                load.order("grow", total=rooms)
                results.samples[name] = load.measure("pace", rate=RATE, seconds=size.seconds)
                if name != "sockets":
                    saturated = load.measure("saturate", busy=size.rooms, seconds=size.seconds / 3)
                    results.samples[f"{name} saturated"] = saturated


def _long_lists(results: Results, size: Size) -> None:
    with loading(SPYROOM) as load:
        _announce(load, f"{size.words} words in each of {size.rooms} rooms")
        load.order("grow", total=size.rooms, words=vocabulary.english(size.words, seed=2))
        results.samples["words"] = load.measure("pace", rate=RATE, seconds=size.seconds)


def _long_series(results: Results, size: Size) -> None:
    with loading(SPYROOM) as load:
        _announce(load, f"{size.game} games in each of {size.old_rooms} rooms")
        load.order("grow", total=size.old_rooms)
        results.samples["first games"] = load.measure("pace", rate=RATE, seconds=size.seconds)
        load.order("age", game=size.game)
        results.samples["games"] = load.measure("pace", rate=RATE, seconds=size.seconds)


def _start_seconds(contender: Contender) -> float:
    with serving(contender) as server:
        return server.start_seconds


def _announce(load: Generator, what: str) -> None:
    print(f"{what} (server pid {load.server.processes[-1].pid})", file=sys.stderr, flush=True)

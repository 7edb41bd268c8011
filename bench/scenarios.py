"""What is measured, on which server, and in what order."""

import statistics
import sys
from collections.abc import Collection, Sequence
from dataclasses import astuple, dataclass, field, replace

from bench import vocabulary
from bench.generator import SCREENS, Generator, Sample, loading
from bench.processes import Contender, serving

SCENARIOS = ("moves", "sockets", "rooms", "games", "words", "redis", "start")
RATE = 200


@dataclass(frozen=True, kw_only=True)
class Size:
    rooms: int = 200
    sockets: int = 10_000
    old_rooms: int = 26
    game: int = 100
    words: int = 10_000
    seconds: float = 10
    starts: int = 3


TINY = Size(rooms=2, sockets=40, old_rooms=2, game=3, words=100, seconds=0.2, starts=1)


@dataclass
class Results:
    """Of one server. A sample is named after its scenario."""

    samples: dict[str, Sample] = field(default_factory=dict)
    idle_bytes: int = 0
    start_seconds: float = 0


def run(chosen: Collection[str], size: Size, *, peer: bool, rounds: int) -> dict[Contender, Results]:
    """A shared machine's speed drifts, so the servers take turns, and each figure is the rounds' median."""
    found = [_round(chosen, size, peer=peer) for _ in range(rounds)]
    return {contender: _median([results[contender] for results in found]) for contender in found[0]}


def _median(rounds: Sequence[Results]) -> Results:
    def middle(samples: list[Sample]) -> Sample:
        median = Sample(*map(statistics.median_high, zip(*map(astuple, samples), strict=True)))
        return replace(median, dropped=max(sample.dropped for sample in samples))

    return Results(
        {name: middle([results.samples[name] for results in rounds]) for name in rounds[0].samples},
        statistics.median_high(results.idle_bytes for results in rounds),
        statistics.median_high(results.start_seconds for results in rounds),
    )


def _round(chosen: Collection[str], size: Size, *, peer: bool) -> dict[Contender, Results]:
    results: dict[Contender, Results] = {"sqlite": Results(), "redis": Results(), "boardgame": Results()}
    if {"moves", "sockets", "rooms", "words", "redis"} & {*chosen}:
        _crowd("sqlite", results["sqlite"], chosen, size)
        if peer:
            _crowd("boardgame", results["boardgame"], chosen, size)
    if "redis" in chosen:
        _crowd("redis", results["redis"], (), size)
    if "words" in chosen:
        _long_lists(results["sqlite"], size)
    if "games" in chosen:
        _long_series(results["sqlite"], size)
    if "start" in chosen:
        results["sqlite"].start_seconds = statistics.median(_start_seconds() for _ in range(size.starts))
    return results


def _crowd(contender: Contender, results: Results, chosen: Collection[str], size: Size) -> None:
    with loading(contender) as load:
        # One room's games bring in whatever a server loads on first use, which is no socket's memory.
        load.order("grow", total=1)
        load.order("age", game=3)
        results.idle_bytes = load.server.resident_bytes()
        stages = {"moves": size.rooms, "sockets": size.sockets // SCREENS, "rooms": 10 * size.rooms}
        for name, rooms in stages.items():
            if name == "moves" or name in chosen:
                _announce(load, f"{rooms} rooms on {contender}")
                load.order("grow", total=rooms)
                results.samples[name] = load.measure("pace", rate=RATE, seconds=size.seconds)
                if name != "sockets":
                    saturated = load.measure("saturate", busy=size.rooms, seconds=size.seconds / 3)
                    results.samples[f"{name} saturated"] = saturated


def _long_lists(results: Results, size: Size) -> None:
    with loading("sqlite") as load:
        _announce(load, f"{size.words} words in each of {size.rooms} rooms")
        load.order("grow", total=size.rooms, words=vocabulary.english(size.words, seed=2))
        results.samples["words"] = load.measure("pace", rate=RATE, seconds=size.seconds)


def _long_series(results: Results, size: Size) -> None:
    with loading("sqlite") as load:
        _announce(load, f"{size.game} games in each of {size.old_rooms} rooms")
        load.order("grow", total=size.old_rooms)
        results.samples["first games"] = load.measure("pace", rate=RATE, seconds=size.seconds)
        load.order("age", game=size.game)
        results.samples["games"] = load.measure("pace", rate=RATE, seconds=size.seconds)


def _start_seconds() -> float:
    with serving("sqlite") as server:
        return server.start_seconds


def _announce(load: Generator, what: str) -> None:
    print(f"{what} (server pid {load.server.processes[-1].pid})", file=sys.stderr, flush=True)

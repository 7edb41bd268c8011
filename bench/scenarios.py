"""What is measured, on which server, and in what order."""

import statistics
import sys
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field

from bench import features, table, wifi
from bench.generator import SCREENS, Generator, Sample, loading
from bench.link import MEGABITS
from bench.processes import ON_REDIS, SPYROOM, Contender, serving

ON_WIFI = ("wifi", "features", "record")
SCENARIOS = (*ON_WIFI, "moves", "sockets", "games", "redis", "stalls", "tv", "start")
RATE = 200
PICKING_SECONDS = 3


@dataclass(frozen=True, kw_only=True)
class Size:
    rooms: int = 200
    sockets: int = 10_000
    old_rooms: int = 10
    game: int = 1000
    words: int = 10_000
    phones: int = 30
    crowds: Sequence[tuple[int, int]] = ((30, 10), (64, 10), (30, 2), (64, 5))
    """So many phones on so many Mbit/s."""
    lessons: Sequence[int] = (20, 200)
    games: int = 1500
    photos: int = 25
    expiring: int = 5000
    seconds: float = 10
    starts: int = 3


# A sweep is half a minute away, so nothing expires.
TINY = Size(
    rooms=2,
    sockets=40,
    old_rooms=2,
    game=3,
    words=100,
    phones=5,
    crowds=((5, 10),),
    lessons=(2,),
    games=2,
    photos=2,
    expiring=0,
    seconds=0.2,
    starts=1,
)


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
    if {"moves", "sockets", "redis"} & {*chosen}:
        for contender in (SPYROOM, *rivals):
            _crowd(contender, results[contender], chosen, size)
    if "redis" in chosen:
        _crowd(ON_REDIS, results[ON_REDIS], (), size)
    if "games" in chosen:
        _long_series(results[SPYROOM], size)
    for contender, found in results.items():
        if contender.kind == "sqlite":
            found.felt = _felt(contender, chosen, size)
    return results


def _felt(contender: Contender, chosen: Collection[str], size: Size) -> table.Figures:
    scenarios: dict[str, Callable[[], table.Figures]] = {
        "wifi": lambda: _on_wifi(contender, size),
        "features": lambda: features.first_evening(contender, size.phones, size.photos),
        "record": lambda: _on_record(contender, size),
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


def _on_wifi(contender: Contender, size: Size) -> table.Figures:
    seconds = min(PICKING_SECONDS, size.seconds)
    figures: table.Figures = {}
    for phones, megabits in size.crowds:
        figures |= wifi.picking(contender, phones, megabits, seconds, polling=False)
    figures |= wifi.picking(contender, size.phones, MEGABITS, seconds, polling=True)
    return figures | wifi.pointing(contender, size.phones, MEGABITS, size.seconds)


def _on_record(contender: Contender, size: Size) -> table.Figures:
    figures: table.Figures = {}
    for lessons in size.lessons:
        figures |= features.after_lessons(contender, size.phones, lessons)
    return figures | features.after_games(contender, size.phones, size.games)


def _crowd(contender: Contender, results: Results, chosen: Collection[str], size: Size) -> None:
    with loading(contender) as load:
        # One room's games bring in whatever a server loads on first use, which is no socket's memory.
        load.order("grow", total=1)
        load.order("age", game=3)
        results.idle_bytes = load.server.resident_bytes()
        results.samples["moves"] = _paced(load, contender, size.rooms, size.seconds)
        saturated = load.measure("saturate", busy=size.rooms, seconds=size.seconds / 3)
        results.samples["moves saturated"] = saturated
        if "sockets" in chosen:
            results.samples["sockets"] = _paced(load, contender, size.sockets // SCREENS, size.seconds)


def _paced(load: Generator, contender: Contender, rooms: int, seconds: float) -> Sample:
    _announce(load, f"{rooms} rooms on {contender.name}")
    load.order("grow", total=rooms)
    return load.measure("pace", rate=RATE, seconds=seconds)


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

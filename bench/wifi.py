"""A crowd that plays on a weak Wi-Fi."""

import statistics

from bench import link
from bench.generator import loading
from bench.processes import Contender
from bench.table import Figures


def picking(contender: Contender, phones: int, megabits: int, seconds: float, *, polling: bool) -> Figures:
    with link.wifi(), loading(contender) as load:
        load.order("prepare", what="picking", phones=phones, seconds=seconds, polling=polling)
        with link.slowed(megabits):
            found = load.order("play")
    crowd = f"{phones} phones{' that can only poll' if polling else ''} on {megabits} Mbit/s"
    return {
        f"{crowd}: Party's reveal, ms": statistics.median(found["reveals"]),
        f"{crowd}: phones dropped": found["lost"],
    }


def pointing(contender: Contender, phones: int, megabits: int, seconds: float) -> Figures:
    with link.wifi(), loading(contender) as load:
        load.order("prepare", what="pointing", phones=phones, seconds=seconds)
        with link.slowed(megabits):
            found = load.order("play")
    crowd = f"{phones} phones that point once a second on {megabits} Mbit/s"
    return {
        f"{crowd}: the slowest pointer, ms": max(found["pointers"]),
        f"{crowd}: the slowest guess, ms": max(found["moves"]),
        f"{crowd}: phones dropped": found["lost"],
    }

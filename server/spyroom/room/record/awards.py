"""A few honours for the evening's end. Each rests on something that the record shows."""

from collections.abc import Iterator

from spyroom.room.record.state import Award, AwardKind, Counted, Evening

# What is counted, the award's name on the wire, and the least that earns it.
_AWARDS: list[tuple[Counted, AwardKind, int]] = [
    ("whole_clues", "mind_reader", 1),
    ("finds", "sharp_eye", 2),
    ("intercepts", "interceptor", 2),
    ("assassins", "danger_magnet", 1),
]


def awards(evening: Evening) -> Iterator[Award]:
    """Those who tie share one."""
    for best in evening.clues[:1]:
        givers = dict.fromkeys(clue.giver for clue in evening.clues if clue.merit == best.merit)
        yield Award("best_clue", tuple(givers), best.count, best.word, best.game, best.line)
    for counted, kind, least in _AWARDS:
        counts = evening.counts.get(counted, {})
        if (most := max(counts.values(), default=0)) >= least:
            yield Award(kind, tuple(who for who, count in counts.items() if count == most), most)

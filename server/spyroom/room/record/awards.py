"""A few honours for the evening's end. Each rests on something that the record shows."""

from collections.abc import Iterator

from spyroom.room.record.state import Award, Counted, Evening

AT_LEAST: dict[Counted, int] = {"mind_reader": 1, "sharp_eye": 2, "interceptor": 2, "danger_magnet": 1}


def awards(evening: Evening) -> Iterator[Award]:
    """Those who tie share one."""
    for best in evening.clues[:1]:
        givers = dict.fromkeys(clue.giver for clue in evening.clues if clue.count == best.count)
        yield Award("best_clue", tuple(givers), best.count, best.word, best.game, best.line)
    for kind, least in AT_LEAST.items():
        counts = evening.counts.get(kind, {})
        if (most := max(counts.values(), default=0)) >= least:
            yield Award(kind, tuple(who for who, count in counts.items() if count == most), most)

"""Adding a game to an evening, and taking it off again."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from typing import TypeVar

from spyroom.room.record.state import Evening, GoodClue, Known, Participant, PastGame, Reading, Score
from spyroom.values import replace

T = TypeVar("T")

MOST_CLUES = 64
FEWEST_FOR_A_GOOD_CLUE = 2


def with_result(evening: Evening, players: Iterable[Participant], times: int = 1) -> Evening:
    scores = dict(evening.scores)
    for player in players:
        scores[player.id] = scores.get(player.id, Score()) + Score(times, times * player.won)
    played = {who: score for who, score in scores.items() if score.games > 0}
    return replace(evening, games=evening.games + times, scores=played)


def with_details(evening: Evening, game: PastGame, times: int = 1) -> Evening:
    """These wait until the game is on record."""
    counts = {kind: Counter(each) for kind, each in evening.counts.items()}
    readings = {giver: dict(each) for giver, each in evening.readings.items()}
    good = []
    for place, line in enumerate(game.story.lines()):
        # A game may still hold the picks of somebody whom it no longer names.
        for kind, who, count in (each for each in line.counts if each[1] in game.people):
            counts.setdefault(kind, Counter())[who] += times * count
        for who, right in (each for each in line.tries if each[0] in game.people):
            counts.setdefault("finds", Counter())[who] += times * right
            if line.giver:
                before = readings.setdefault(line.giver, {}).get(who, Reading())
                readings[line.giver][who] = before + Reading(times * right, times)
        if line.giver and line.giver in game.people:
            counts.setdefault("led_to", Counter())[line.giver] += times * line.found
        if line.giver and line.found >= FEWEST_FOR_A_GOOD_CLUE and times > 0:
            good.append(GoodClue(line.giver, line.word, line.found, game.number, place, line.bravos))
    clues = best_first(chain((clue for clue in evening.clues if clue.game != game.number), good))
    return replace(
        evening,
        people=evening.people | game.people,
        counts={kind: dict(+each) for kind, each in counts.items()},
        clues=tuple(clues[:MOST_CLUES]),
        readings=readings,
    )


def without(evening: Evening, gone: str) -> Evening:
    def others(by_id: dict[str, T]) -> dict[str, T]:
        return {who: each for who, each in by_id.items() if who != gone}

    return replace(
        evening,
        scores=others(evening.scores),
        people=others(evening.people),
        counts={kind: others(each) for kind, each in evening.counts.items()},
        clues=tuple(clue for clue in evening.clues if clue.giver != gone),
        readings={giver: others(each) for giver, each in others(evening.readings).items()},
    )


def merging(evening: Evening, who: str, into: str, known: Known) -> Evening:
    def named(each: str) -> str:
        return into if each == who else each

    scores: dict[str, Score] = {}
    for each, score in evening.scores.items():
        scores[named(each)] = scores.get(named(each), Score()) + score
    counts = {kind: Counter[str]() for kind in evening.counts}
    for kind, counted in evening.counts.items():
        for each, count in counted.items():
            counts[kind][named(each)] += count
    readings: dict[str, dict[str, Reading]] = {}
    for giver, finders in evening.readings.items():
        of_giver = readings.setdefault(named(giver), {})
        for finder, reading in finders.items():
            of_giver[named(finder)] = of_giver.get(named(finder), Reading()) + reading
    return replace(
        evening,
        scores=scores,
        people=without(evening, who).people | {into: known},
        counts={kind: dict(each) for kind, each in counts.items()},
        clues=tuple(replace(clue, giver=named(clue.giver)) for clue in evening.clues),
        readings=readings,
    )


def best_first(clues: Iterable[GoodClue]) -> list[GoodClue]:
    return sorted(clues, key=lambda clue: (-clue.count, -clue.bravos, clue.game, clue.line))


def record_of(evening: Evening) -> GoodClue | None:
    """The best clue up to its end."""
    return next(iter(best_first(filter(None, (evening.to_beat, *evening.clues[:1])))), None)

"""Adding a game to an evening, and taking it off again."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import TypeVar

from spyroom.games.party.rules.party import Party
from spyroom.games.teams.rules.modes import AnyMode
from spyroom.room.record.state import Counted, Evening, GoodClue, Known, Reading, Score
from spyroom.room.state.past import Participant, PastGame
from spyroom.values import Frozen, field, replace

T = TypeVar("T")

MOST_CLUES = 64
FEWEST_FOR_A_GOOD_CLUE = 2


class _Line(Frozen):
    """One clue and what came of it, in either kind of game."""

    clue: GoodClue | None
    counts: list[tuple[Counted, str, int]] = field(default_factory=list)
    tries: list[tuple[str, bool]] = field(default_factory=list)
    """Who picked a card, and whether it was right."""


def with_result(evening: Evening, players: Iterable[Participant], times: int = 1) -> Evening:
    scores = dict(evening.scores)
    for player in players:
        score = scores.get(player.id, Score())
        scores[player.id] = Score(score.games + times, score.wins + times * player.won)
    played = {who: score for who, score in scores.items() if score.games > 0}
    return replace(evening, games=evening.games + times, scores=played)


def with_details(evening: Evening, game: PastGame, times: int = 1) -> Evening:
    """These wait until the key is shown."""
    board = game.board
    lines = [*(_party_lines(game, board) if isinstance(board, Party) else _team_lines(game, board))]
    counts = {kind: Counter(each) for kind, each in evening.counts.items()}
    readings = {giver: dict(each) for giver, each in evening.readings.items()}
    for line in lines:
        # A game may still hold the picks of somebody whom it no longer names.
        for kind, who, count in (each for each in line.counts if each[1] in game.people):
            counts.setdefault(kind, Counter())[who] += times * count
        for who, right in (each for each in line.tries if each[0] in game.people):
            counts.setdefault("sharp_eye", Counter())[who] += times * right
            if line.clue:
                before = readings.setdefault(line.clue.giver, {}).get(who, Reading())
                readings[line.clue.giver][who] = Reading(before.found + times * right, before.tried + times)
    good = (
        line.clue for line in lines if line.clue and line.clue.count >= FEWEST_FOR_A_GOOD_CLUE and times > 0
    )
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
        before = scores.get(named(each), Score())
        scores[named(each)] = Score(before.games + score.games, before.wins + score.wins)
    counts = {kind: Counter[str]() for kind in evening.counts}
    for kind, counted in evening.counts.items():
        for each, count in counted.items():
            counts[kind][named(each)] += count
    readings: dict[str, dict[str, Reading]] = {}
    for giver, finders in evening.readings.items():
        of_giver = readings.setdefault(named(giver), {})
        for finder, reading in finders.items():
            so_far = of_giver.get(named(finder), Reading())
            of_giver[named(finder)] = Reading(so_far.found + reading.found, so_far.tried + reading.tried)
    return replace(
        evening,
        scores=scores,
        people=without(evening, who).people | {into: known},
        counts={kind: dict(each) for kind, each in counts.items()},
        clues=tuple(replace(clue, giver=named(clue.giver)) for clue in evening.clues),
        readings=readings,
    )


def best_first(clues: Iterable[GoodClue]) -> list[GoodClue]:
    return sorted(clues, key=lambda clue: (-clue.count, clue.game, clue.line))


def record_of(evening: Evening) -> GoodClue | None:
    """The best clue up to its end."""
    return next(iter(best_first(filter(None, (evening.to_beat, *evening.clues[:1])))), None)


def _team_lines(game: PastGame, board: AnyMode) -> Iterator[_Line]:
    for place, (number, turn) in enumerate(board.numbered_history):
        hits, meant = {guess.card for guess in turn.guesses if guess.hit}, set(game.meant.get(number, ()))
        giver = turn.giver if turn.clue else None
        line = _Line(
            GoodClue(giver, turn.clue.word, len(hits), game.number, place) if giver and turn.clue else None
        )
        if giver and len(meant) > 1 and meant <= hits:
            line.counts.append(("mind_reader", giver, 1))
        for who, bet in game.intercepts.get(number, {}).items():
            right = len((meant or hits).intersection(bet))
            line.counts.append(("interceptor", who, max(0, right - (len(bet) - right))))
        # Games of format 2 name a spymaster who only entered what the room called out.
        for guess in turn.guesses:
            if guess.by and guess.by != turn.giver:
                line.tries.append((guess.by, guess.hit))
                line.counts.append(("danger_magnet", guess.by, guess.identity == "assassin"))
        yield line


def _party_lines(game: PastGame, party: Party) -> Iterator[_Line]:
    """A clue has found the agents that most of its pickers did."""
    for place, (clue, reveal) in enumerate(each for played in party.played for each in played.revealed):
        picked = Counter(chain(*reveal.picks.values()))
        found = sum(2 * picked[card] > len(reveal.picks) for card in reveal.meant)
        line = _Line(GoodClue(clue.giver, clue.word, found, game.number, place))
        line.counts.append(("mind_reader", clue.giver, found == clue.number > 1))
        for who, cards in reveal.picks.items():
            line.tries.extend((who, card in reveal.meant) for card in cards)
            line.counts.append(("danger_magnet", who, len(set(cards).intersection(reveal.assassins))))
        yield line

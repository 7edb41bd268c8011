"""What a clue earns its pickers and its giver, and what that adds up to."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction

from spyroom.games.party.rules.rounds import Circle, Places, Presented, Reveal, Round
from spyroom.values import Frozen

POINT = 100
FINAL_TIMES = 2
WORTH_ON_STAGE = 600
BRAVO = 200


class Sum(Frozen):
    """How one person's gain from one clue comes about. A card and a bonus are a point each."""

    cards: int
    bonuses: int
    divisor: int
    """Of the round's worth."""

    def gain(self, played: Round) -> int:
        return _nearest((self.cards + self.bonuses) * played.worth, self.divisor, played.rounding)

    def point(self, played: Round) -> float:
        return round(played.worth / self.divisor, 1)


def worth(circles: Sequence[Circle], *, final: bool) -> int:
    """So that a point is worth `POINT` when the circles are alike and everybody answers."""
    others = max(len(circle.players) for circle in circles) - 1
    return POINT * others * (FINAL_TIMES if final else 1)


def sum_of(circle: Circle, clue: Presented, who: str) -> Sum | None:
    """Neither a smaller circle nor somebody's absence costs the others anything."""
    if who == clue.giver:
        return _givers_sum(clue)
    if clue.reveal is None or who not in clue.reveal.picks:
        return None
    givers = circle.givers
    to_pick = max(1, len(givers) - (who in givers or who in circle.late))
    return Sum(*_found(clue.reveal, clue.reveal.picks[who]), to_pick)


def earned(played: Round, clue: Presented) -> int:
    """For its giver, before bravos."""
    total = _givers_sum(clue)
    return total.gain(played) if total else 0


def applause(played: Round, clue: Presented) -> int:
    return 0 if played.stage else BRAVO * len(clue.bravos)


def gains(played: Round, circle: Circle, clue: Presented) -> dict[str, int]:
    if clue.reveal is None:
        return {}
    pickers = _pickers_gains(played, circle, clue)
    givers = earned(played, clue) + applause(played, clue)
    return pickers | {clue.giver: givers} if pickers or givers else {}


def made_up(played: Round) -> dict[str, int]:
    """For those whose clue was not played. They have had one more to pick than those whose was."""
    if not (played.cut_short and played.revealed):
        return {}
    advantages = []
    for circle in played.circles:
        for clue in (clue for clue in circle.clues if clue.reveal):
            pickers = _pickers_gains(played, circle, clue).values()
            advantages.append(earned(played, clue) - Fraction(sum(pickers), len(pickers) or 1))
    average = Fraction(sum(advantages), len(advantages))
    gain = max(0, _nearest(average.numerator, average.denominator, played.rounding))
    return {who: gain for circle in played.circles for who in circle.queue}


def totals(players: Iterable[str], rounds: Iterable[Round]) -> dict[str, int]:
    scores = Counter[str]()
    for played in (played for played in rounds if played.scored):
        for circle in played.circles:
            for clue in circle.clues:
                scores.update(gains(played, circle, clue))
        scores.update(made_up(played))
    return {player: scores[player] for player in players}


def table_scores(seating: Mapping[str, int], scores: Mapping[str, int]) -> dict[int, int]:
    """Each table's average."""
    tables = defaultdict[int, list[int]](list)
    for player, table in seating.items():
        tables[table].append(scores[player])
    return {table: _nearest(sum(tables[table]), len(tables[table]), 1) for table in sorted(tables)}


def best_clue(rounds: Sequence[Round]) -> tuple[int, Presented] | None:
    """With its round's place among these: most bravos, then most points, then the earliest."""
    merits = [
        ((len(clue.bravos), earned(played, clue)), place, clue)
        for place, played in enumerate(rounds)
        if played.scored
        for clue, _ in played.revealed
    ]
    best = max(merits, key=lambda each: each[0], default=None)
    return best[1:] if best and any(best[0]) else None


def _givers_sum(clue: Presented) -> Sum | None:
    if clue.reveal is None or not clue.reveal.picks:
        return None
    found = [_found(clue.reveal, picks) for picks in clue.reveal.picks.values()]
    return Sum(sum(cards for cards, _ in found), sum(bonus for _, bonus in found), len(found))


def _pickers_gains(played: Round, circle: Circle, clue: Presented) -> dict[str, int]:
    pickers = clue.reveal.picks if clue.reveal else ()
    return {who: total.gain(played) for who in pickers if (total := sum_of(circle, clue, who))}


def _found(reveal: Reveal, picks: Places) -> tuple[int, int]:
    """The cards that count, and the bonus for all of two or more."""
    if not set(picks).isdisjoint(reveal.assassins):
        return 0, 0
    cards = len(set(picks).intersection(reveal.meant))
    return cards, int(cards == len(reveal.meant) > 1)


def _nearest(numerator: int, denominator: int, multiple: int) -> int:
    """Halves go up."""
    return (2 * numerator + multiple * denominator) // (2 * multiple * denominator) * multiple

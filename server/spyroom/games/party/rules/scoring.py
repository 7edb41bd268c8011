"""What a clue earns its pickers and its giver."""

from collections import Counter
from collections.abc import Iterable

from spyroom.games.party.rules.rounds import Circle, Places, Presented, Reveal, Round

WHOLE = 420
"""A circle has at most seven other people, and every number up to seven divides this."""


def points(reveal: Reveal, picks: Places) -> int:
    if not set(picks).isdisjoint(reveal.assassins):
        return 0
    found = len(set(picks).intersection(reveal.meant))
    return found + (found == len(reveal.meant) > 1)


def gains(circle: Circle, clue: Presented) -> dict[str, int]:
    """Neither a smaller circle nor somebody's absence costs the others anything."""
    if clue.reveal is None or not clue.reveal.picks:
        return {}
    earned = {who: points(clue.reveal, picks) for who, picks in clue.reveal.picks.items()}
    givers = circle.givers
    pickers = {who: each * WHOLE // (len(givers) - (who in givers)) for who, each in earned.items()}
    return pickers | {clue.giver: sum(earned.values()) * WHOLE // len(earned)}


def totals(players: Iterable[str], rounds: Iterable[Round]) -> dict[str, int]:
    scores = Counter[str]()
    for circle in (circle for played in rounds if played.scored for circle in played.circles):
        for clue in circle.clues:
            scores.update(gains(circle, clue))
    return {player: scores[player] for player in players}

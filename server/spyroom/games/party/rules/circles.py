"""Who plays with whom in a round."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import ceil
from random import Random

from spyroom.games.party.rules.rounds import Circle

FEWEST_PLAYERS = 3
ONE_CIRCLE = 8
LARGEST_OF_SEVERAL = 6
ON_STAGE = 3


def form(players: Sequence[str], seating: Mapping[str, int], chance: Random) -> tuple[Circle, ...]:
    """Each table is one, if it has the people. Without any table they are all split anew."""
    tables = defaultdict[int, list[str]](list)
    without_table = []
    for player in players:
        if player in seating:
            tables[seating[player]].append(player)
        else:
            without_table.append(player)
    seated = [tables[number] for number in sorted(tables)]
    few = [player for table in seated if len(table) < FEWEST_PLAYERS for player in table]
    whole = [table for table in (*seated, few) if len(table) >= FEWEST_PLAYERS]
    if not whole:
        return tuple(Circle(tuple(group)) for group in _split(players, chance))
    groups = [group for table in whole for group in _split(table, chance)]
    if len(few) < FEWEST_PLAYERS:
        min(groups, key=len).extend(few)
    for player in without_table:
        min(groups, key=len).append(player)
    return tuple(Circle(tuple(part)) for group in groups for part in _split(group, chance))


def leaders(players: Sequence[str], scores: Mapping[str, int], chance: Random) -> tuple[str, ...]:
    """The best first. Ties are drawn."""
    drawn = chance.sample(players, len(players))
    return tuple(sorted(drawn, key=lambda player: -scores[player])[:ON_STAGE])


def _split(players: Sequence[str], chance: Random) -> list[list[str]]:
    if len(players) <= ONE_CIRCLE:
        return [list(players)]
    mixed = chance.sample(players, len(players))
    count = ceil(len(players) / LARGEST_OF_SEVERAL)
    return [mixed[first::count] for first in range(count)]

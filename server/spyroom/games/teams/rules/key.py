"""The key: who hides under each card, as each seat sees it."""

from collections.abc import Mapping
from random import Random
from typing import TypeVar

from spyroom.cards import Identity, Team

Side = tuple[Identity, ...]

Key = dict[Team, Side]
"""What each seat sees. The sides differ only in Duet."""

T = TypeVar("T")


def agents_of(team: Team) -> tuple[Identity, ...]:
    return (team, "double", "agent")


def both_sides(key: Key) -> Key | None:
    """None if the seats see the same."""
    return key if key["red"] != key["blue"] else None


def shuffled(counts: Mapping[T, int], chance: Random) -> tuple[T, ...]:
    pile = [item for item, count in counts.items() for _ in range(count)]
    chance.shuffle(pile)
    return tuple(pile)

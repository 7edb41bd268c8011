"""Cards, teams, identities and the key."""

from collections.abc import Mapping
from random import Random
from typing import Literal, TypeVar

from spyroom.values import Frozen

Team = Literal["red", "blue"]
TEAMS: tuple[Team, Team] = ("red", "blue")

Identity = Literal["red", "blue", "double", "agent", "bystander", "assassin"]

Side = tuple[Identity, ...]
Key = dict[Team, Side]
"""What each seat sees. The sides differ only in Duet."""

T = TypeVar("T")


class Card(Frozen, omit_defaults=True):
    word: str
    language: str = ""
    """For capitals and the referee; empty where it is unknown."""
    picture: str | None = None
    """Its path below the server's root. The word is then only what the card is called."""


def other(team: Team) -> Team:
    return "blue" if team == "red" else "red"


def agents_of(team: Team) -> tuple[Identity, ...]:
    return (team, "double", "agent")


def both_sides(key: Key) -> Key | None:
    """None if the seats see the same."""
    return key if key["red"] != key["blue"] else None


def shuffled(counts: Mapping[T, int], chance: Random) -> tuple[T, ...]:
    pile = [item for item, count in counts.items() for _ in range(count)]
    chance.shuffle(pile)
    return tuple(pile)

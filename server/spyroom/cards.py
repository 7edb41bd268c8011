"""Cards, teams, and who can hide under a card."""

from collections.abc import Iterable
from typing import Literal

from spyroom.values import Frozen

Team = Literal["red", "blue"]
TEAMS: tuple[Team, Team] = ("red", "blue")

Identity = Literal["red", "blue", "double", "agent", "bystander", "assassin"]


class Card(Frozen, omit_defaults=True):
    word: str
    language: str = ""
    """For capitals and the referee; empty where it is unknown."""
    picture: str | None = None
    """Its path below the server's root. The word is then only what the card is called."""
    back: str | None = None
    """What the word means."""


def meanings(cards: Iterable[Card]) -> dict[str, str]:
    """The words that a clue must avoid, each with its back, if any. What is in a picture may be named."""
    return {card.word: card.back or "" for card in cards if not card.picture}


def other(team: Team) -> Team:
    return "blue" if team == "red" else "red"

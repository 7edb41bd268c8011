"""Somebody in the room, whichever phone they hold. A room remembers them after they have gone."""

from typing import Literal

from spyroom.values import Frozen

FACES = 36

PlaysFor = Literal["red", "blue", "both"]
Presence = Literal["here", "away", "left", "removed"]


class Person(Frozen):
    id: str
    name: str
    team: PlaysFor
    face: int = 0
    presence: Presence = "here"
    guest: bool = False
    """Plays without a phone."""
    admitted: bool = False
    """The table has agreed that they move to another phone."""
    seen_key: bool = False
    games_as_spymaster: int = 0

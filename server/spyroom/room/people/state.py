"""Somebody in the room, whichever phone they hold, and the seats. A room remembers whoever has gone."""

from typing import Literal, Self

from spyroom.cards import Team
from spyroom.values import Frozen, replace

FACES = 64
UNLIKE_FACES = (0, 1, 4, 13, 16, 23, 27, 30, 34, 35, 44, 50)
"""These differ in colour and in shape, and are given out first."""

PlaysFor = Literal["red", "blue", "both"]
Presence = Literal["here", "away", "home", "left", "removed", "erased"]
"""Whoever is `away` is back as soon as their phone looks. Whoever was sent `home` has to tap.
An `erased` pupil has no name, and is kept only so that their phone has to knock."""


class Person(Frozen):
    id: str
    name: str
    team: PlaysFor
    face: int = 0
    presence: Presence = "here"
    table: int | None = None
    """Where they sit tonight, for a game that asks."""
    guest: bool = False
    """Plays without a phone."""
    has_pin: bool = False
    """Whether this guest has chosen one for tonight."""
    saw: tuple[Team, ...] = ()
    """The seats whose key they have seen since the deal."""
    games_as_spymaster: int = 0
    code_name: bool = False
    """Whether `name` is one. It and the face are then theirs for good."""
    own_face: int | None = None
    """If they were here before the code names, and so get this and their name back afterwards."""
    evenings: tuple[int, ...] = ()
    """The last two on which they have played, which tell a regular from a visitor."""
    around_for: int | None = None
    """The latest game for which their phone was connected. None if it has not been since they arrived."""

    @property
    def seen_key(self) -> bool:
        return bool(self.saw)

    @property
    def is_away(self) -> bool:
        """Without having left, so that their phone is still let in."""
        return self.presence in ("away", "home")

    def sitting_for(self, team: Team, seats: tuple[Team, ...]) -> Self:
        """Where there is only one seat, they keep their team for the next game that has two."""
        return replace(
            self, team=self.team if self.team == "both" or len(seats) == 1 else team, presence="here"
        )

    def seeing(self, *seats: Team) -> Self:
        return replace(self, saw=tuple(dict.fromkeys((*self.saw, *seats))))


class Seat(Frozen):
    holder: str | None = None
    shared: bool = False
    """It opens on a borrowed or passed device, which gives the key up with the clue."""
    offered: str | None = None
    has_pin: bool = False
    """Without a holder, the table has set it. A holder has none until they or their phone choose one."""
    wrong_pins: int = 0
    locked_until: float | None = None

    @property
    def is_free(self) -> bool:
        return not (self.holder or self.has_pin)

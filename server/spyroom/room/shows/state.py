"""What is being shown."""

from spyroom.room.record.state import Award, Score
from spyroom.values import Frozen


class Replay(Frozen, tag_field="kind", tag="replay"):
    game: int
    line: int


class Tutorial(Frozen, tag_field="kind", tag="lesson"):
    since: float
    by: str | None
    also: tuple[str, ...] = ()
    """The players who have joined it."""


class Podium(Frozen, tag_field="kind", tag="podium"):
    best: dict[str, Score]
    awards: tuple[Award, ...]
    evening: int


Show = Replay | Tutorial | Podium

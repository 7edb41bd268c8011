"""Somebody asks, every screen shows it, and it is granted, refused, taken back or dropped with its asker."""

from typing import Literal

from spyroom.cards import Team
from spyroom.values import Frozen

REQUEST_SECONDS = 30

RequestKind = Literal["knock", "seat", "lead", "comeback"]


class Request(Frozen, kw_only=True):
    id: str = ""
    kind: RequestKind
    asker: str | None = None
    """The person who asks, if the room knows their phone."""
    name: str | None = None
    """To show with it. A knock's is a secret."""
    team: Team | None = None
    """Of the seat that is to be emptied."""
    person: str | None = None
    """Who is to come back."""
    deadline: float | None = None
    counting: bool = True
    """Whether it is granted at its deadline. A comeback is otherwise only looked at again."""

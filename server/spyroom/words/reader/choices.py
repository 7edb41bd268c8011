"""What a person has said about a list, where the reader would otherwise decide."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Choices:
    part: str | None = None
    """The pack, sheet or column that goes on the cards, by its name or number."""
    back: str | None = None
    """The column that goes on their backs."""
    header: bool | None = None
    encoding: str | None = None
    literal: bool = False
    typed: bool = False
    split: str | None = None
    """The sign between the entries of a line."""
    lines: int | None = None
    """How many lines an entry takes."""
    language: bool = False
    """Whether it is to be recognised, which takes longer than all the rest."""

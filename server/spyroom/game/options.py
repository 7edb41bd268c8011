"""A mode's house rules. Each is declared once, as a field of the mode, with the values that it can take."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Any, TypeVar

Value = bool | int | str | None

T = TypeVar("T", bound=Value)


@dataclass(frozen=True, slots=True)
class Option:
    usual: Value
    values: tuple[Value, ...]
    at_most: str | None = None
    """Another option, which this one cannot exceed."""


def option(usual: T, values: Sequence[T], at_most: str | None = None) -> T:
    return field(default=usual, metadata={Option: Option(usual, tuple(values), at_most)})


@cache
def options_of(mode: Any) -> dict[str, Option]:
    return {each.name: each.metadata[Option] for each in fields(mode) if Option in each.metadata}

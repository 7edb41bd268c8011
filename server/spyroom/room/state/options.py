"""A mode's house rules. Each is declared once, as a field of the mode, with the values that it can take."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, get_args

from msgspec.structs import fields
from pydantic import Field

from spyroom.values import Frozen

Value = bool | int | str | None


class Allowed(Frozen):
    """Marks a field as an option. The field's default is the usual value."""

    values: Sequence[Value]
    at_most: str | None = None
    """Another option, which this one cannot exceed."""


class Option(Frozen):
    usual: Value
    values: tuple[Value, ...]
    at_most: str | None


def options_of(mode: type) -> dict[str, Option]:
    return {
        field.name: Option(field.default, tuple(mark.values), mark.at_most)
        for field in fields(mode)
        for mark in get_args(field.type)
        if isinstance(mark, Allowed)
    }


def shape_of(option: Option) -> Any:
    if isinstance(option.usual, bool):
        return bool
    if isinstance(option.usual, str):
        return Literal[*option.values]
    numbers = [value for value in option.values if value is not None]
    number: Any = Annotated[int, Field(ge=numbers[0], le=numbers[-1])]
    return number | None if None in option.values else number

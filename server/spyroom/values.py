"""`dataclasses.replace` for the rules' frozen values, at a third of its cost: a move makes several copies."""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from typing import TYPE_CHECKING, Any

__all__ = ["replace"]

if TYPE_CHECKING:
    from dataclasses import replace
else:

    def replace(value: Any, /, **changes: object) -> Any:
        """Calls no `__init__`, so it is not for a class with a `__post_init__`."""
        kind = type(value)
        copy = object.__new__(kind)
        for name, put in _slots(kind):
            put(copy, changes.pop(name) if name in changes else getattr(value, name))
        if changes:
            raise TypeError(f"{kind.__name__} has no {', '.join(changes)}")
        return copy


@cache
def _slots(kind: type) -> list[tuple[str, Callable[[object, object], None]]]:
    return [(field.name, getattr(kind, field.name).__set__) for field in fields(kind)]

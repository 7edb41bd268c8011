"""What the rules' values are made of. A move copies and stores dozens, which msgspec does far faster than
dataclasses."""

from abc import ABCMeta
from typing import TYPE_CHECKING, TypeVar, dataclass_transform

from msgspec import Struct, StructMeta, field

if TYPE_CHECKING:
    # Mypy checks the names and types of the changes only for this one.
    from dataclasses import replace
else:
    from msgspec.structs import replace

__all__ = ["Abstract", "Frozen", "field", "no_later", "refiled", "replace"]


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Frozen(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    """No value leads back to itself, so the garbage collector need not know it.

    Most fields have defaults, so a garbled name in a snapshot would otherwise pass for one left out."""


class Abstract(StructMeta, ABCMeta):
    """The metaclass of a value that has abstract methods."""


T = TypeVar("T")


def refiled(by_id: dict[str, T], who: str, to: str | None) -> dict[str, T]:
    """What is filed under one id goes to another, or with None is dropped. What the other has stays."""
    others = {each: value for each, value in by_id.items() if each != who}
    return {to: by_id[who]} | others if to and who in by_id else others


def no_later(deadline: float | None, latest: float) -> float | None:
    return deadline and min(deadline, latest)

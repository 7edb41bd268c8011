"""What has changed between two pieces of JSON, as the operations of a JSON Patch (RFC 6902).

It works on the bytes that are sent, a level at a time, and never parses a part that has not changed."""

from collections import deque
from functools import lru_cache

from msgspec import Raw
from msgspec.json import Decoder

from spyroom.encoding import to_json

_fields = Decoder(dict[str, Raw]).decode
_items = Decoder(list[Raw]).decode


# A room's screens mostly see the same change. What is remembered is found by its bytes, so it tells nothing.
@lru_cache(maxsize=128)
def between(before: bytes, after: bytes, path: str) -> bytes:
    """For two that differ: operations with commas between, or one for the whole if that is shorter."""
    kinds = before[:1] + after[:1]
    parts = []
    if kinds == b"{{":
        parts = _in_fields(_fields(before), _fields(after), path)
    elif kinds == b"[[":
        parts = _in_items(_items(before), _items(after), path)
    patch = b",".join(parts)
    if len(parts) == 1 or 0 < len(patch) < len(after):
        return patch
    return _put("replace", path, Raw(after))


def _in_fields(before: dict[str, Raw], after: dict[str, Raw], path: str) -> list[bytes]:
    """Nothing unless the old fields stay and new ones follow: the pages list some things in their order."""
    names = [*after]
    if [*before] != names[: len(before)]:
        return []
    changed = [
        between(bytes(old), bytes(new), _below(path, name))
        for name, old, new in zip(names, before.values(), after.values(), strict=False)
        if old != new
    ]
    return changed + [_put("add", _below(path, name), after[name]) for name in names[len(before) :]]


def _in_items(before: list[Raw], after: list[Raw], path: str) -> list[bytes]:
    """An item that has only moved, as when a player leaves or old news goes, is not sent again."""
    left = deque(before)
    parts = []
    for place, item in enumerate(after):
        if item in left:
            while left.popleft() != item:
                parts.append(_remove(f"{path}/{place}"))
        elif left and left[0] not in after[place:]:
            parts.append(between(bytes(left.popleft()), bytes(item), f"{path}/{place}"))
        else:
            parts.append(_put("add", f"{path}/{place}", item))
    return parts + [_remove(f"{path}/{len(after)}")] * len(left)


def _below(path: str, name: str) -> str:
    return f"{path}/{name.replace('~', '~0').replace('/', '~1')}"


def _put(operation: str, path: str, value: Raw) -> bytes:
    return to_json({"op": operation, "path": path, "value": value})


def _remove(path: str) -> bytes:
    return to_json({"op": "remove", "path": path})

"""What has changed between two pieces of JSON, as the operations of a JSON Patch (RFC 6902).

It works on the bytes that are sent, a level at a time, and never parses a part that has not changed."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from msgspec import Raw
from msgspec.json import Decoder

from spyroom.encoding import to_json

Json = bytes | Raw

_fields = Decoder(dict[str, Raw]).decode
_items = Decoder(list[Raw]).decode


def in_fields(before: Mapping[str, Json], after: Mapping[str, Json], path: str = "") -> Iterator[bytes]:
    for name, value in after.items():
        if name not in before:
            yield _put("add", _below(path, name), value)
        elif before[name] != value:
            yield _changes(bytes(before[name]), bytes(value), _below(path, name))
    yield from (_remove(_below(path, name)) for name in before if name not in after)


def _in_items(before: Sequence[Raw], after: Sequence[Raw], path: str) -> Iterator[bytes]:
    """An item that has only moved, as when a player leaves or old news goes, is not sent again."""
    left = deque(before)
    for place, item in enumerate(after):
        if item in left:
            while left.popleft() != item:
                yield _remove(f"{path}/{place}")
        elif left and left[0] not in after[place:]:
            yield _changes(bytes(left.popleft()), bytes(item), f"{path}/{place}")
        else:
            yield _put("add", f"{path}/{place}", item)
    yield from (_remove(f"{path}/{len(after)}") for _ in left)


# A room's screens mostly see the same change. What is remembered is found by its bytes, so it tells nothing.
@lru_cache(maxsize=128)
def _changes(before: bytes, after: bytes, path: str) -> bytes:
    """One operation or several, whichever is shorter."""
    whole = _put("replace", path, after)
    if before[:1] == after[:1] == b"[":
        return min(whole, b",".join(_in_items(_items(before), _items(after), path)), key=len)
    if before[:1] == after[:1] == b"{" and _keeps_order(old := _fields(before), new := _fields(after)):
        return min(whole, b",".join(in_fields(old, new, path)), key=len)
    return whole


def _keeps_order(before: Mapping[str, Json], after: Mapping[str, Json]) -> bool:
    """A patch adds fields at the end, and the pages list some things in the order of theirs."""
    kept = [name for name in before if name in after]
    return kept == [*after][: len(kept)]


def _below(path: str, name: str) -> str:
    return f"{path}/{name.replace('~', '~0').replace('/', '~1')}"


def _put(operation: str, path: str, value: Json) -> bytes:
    return to_json({"op": operation, "path": path, "value": Raw(value)})


def _remove(path: str) -> bytes:
    return to_json({"op": "remove", "path": path})

"""The lists that are saved with a room, so that they outlast the browser that made them."""

from spyroom.refusal import Refusal
from spyroom.room.fields import MAX_LIST_NAME
from spyroom.room.room import Room
from spyroom.spelling import name_key, numbered
from spyroom.values import replace

MAX_LISTS = 100
MAX_WORDS = 30_000
"""In all of a room's lists together."""


def save(room: Room, name: str, words: tuple[str, ...], *, overwrite: bool) -> Room:
    """Unless it is to be overwritten, another list of that name stays, and this one gets a number."""
    lists = room.secret.lists
    if not words:
        raise Refusal("invalid", "shelf.no_words")
    if overwrite:
        lists = _without(lists, name)
    elif any(saved == words and each.startswith(name) for each, saved in lists.items()):
        return room
    lists = lists | {numbered(name, {name_key(each) for each in lists}, MAX_LIST_NAME): words}
    if len(lists) > MAX_LISTS or sum(map(len, lists.values())) > MAX_WORDS:
        raise Refusal("room_full", "shelf.room_full", lists=MAX_LISTS, words=MAX_WORDS)
    return _with(room, lists)


def delete(room: Room, name: str) -> Room:
    return _with(room, _without(room.secret.lists, name))


def _without(lists: dict[str, tuple[str, ...]], name: str) -> dict[str, tuple[str, ...]]:
    return {each: words for each, words in lists.items() if name_key(each) != name_key(name)}


def _with(room: Room, lists: dict[str, tuple[str, ...]]) -> Room:
    return room if lists == room.secret.lists else room.with_secret(replace(room.secret, lists=lists))

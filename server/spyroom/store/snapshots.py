"""A room as bytes, in a numbered format. The word list and the deck are parts of their own, so that a move
writes neither."""

from dataclasses import fields, replace
from typing import TypeVar

from pydantic import TypeAdapter
from pydantic_core import from_json

from spyroom.encoding import to_json
from spyroom.game.cards import CARDS, TEAMS
from spyroom.room.room import OwnList, Room
from spyroom.store.interface import Saved
from spyroom.words.deck import Deck

FORMAT = 1

T = TypeVar("T")

_ROOM = TypeAdapter(Room)
_LIST = TypeAdapter(OwnList)
_DECK = TypeAdapter(Deck)
_IN_ROOM_PART = [field.name for field in fields(Room) if field.name not in ("own_list", "deck")]


class Damaged(Exception):
    """The message never quotes the snapshot, which holds the key."""


class TooNew(Exception):
    pass


def encode(room: Room, before: Room | None = None) -> Saved:
    """The parts that differ from those of `before`."""
    body = {name: getattr(room, name) for name in _IN_ROOM_PART}
    parts = {"room": to_json({"format": FORMAT, "room": body})}
    if before is None or room.own_list is not before.own_list:
        parts["words"] = to_json(room.own_list)
    if before is None or room.deck is not before.deck:
        parts["deck"] = to_json(room.deck)
    return Saved(room.revision, parts)


def decode(saved: Saved, before: Room | None = None) -> Room:
    """Parts that are absent are taken from `before`."""
    parts = saved.parts
    try:
        snapshot = from_json(parts["room"])
        if snapshot["format"] > FORMAT:
            raise TooNew(f"it is in format {snapshot['format']:d}, and this Spyroom reads up to {FORMAT}")
        # Most fields have defaults, so a garbled name would otherwise open as a room without that field.
        room = _ROOM.validate_python(snapshot["room"], extra="forbid")
        if snapshot["format"] != FORMAT or not _is_whole(room):
            raise ValueError
        own_list = before.own_list if before and "words" not in parts else _read(_LIST, parts["words"])
        deck = before.deck if before and "deck" not in parts else _read(_DECK, parts["deck"])
        return replace(room, revision=saved.revision, own_list=own_list, deck=deck)
    except (ValueError, KeyError, TypeError) as error:
        raise Damaged(f"its snapshot is damaged ({type(error).__name__})") from None


def _read(shape: TypeAdapter[T], part: bytes) -> T:
    return shape.validate_json(part, extra="forbid")


def _is_whole(room: Room) -> bool:
    if room.table is None or room.key is None:
        return room.table is None and room.key is None and len(room.seats) == len(TEAMS)
    rows = (room.table.words, room.table.covered, room.languages, *room.key.values())
    return len(room.seats) == len(room.key) == len(TEAMS) and all(len(row) == CARDS for row in rows)

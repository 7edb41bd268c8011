"""A room as bytes, in a numbered format. What is large is a part of its own, which a move does not write."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import msgspec
from msgspec import UNSET
from msgspec.structs import replace
from pydantic_core import from_json

from spyroom.cards import TEAMS
from spyroom.encoding import to_json
from spyroom.room.record import evenings
from spyroom.room.record.state import Evening, Register
from spyroom.room.state.past import PastGame
from spyroom.room.state.room import Room
from spyroom.store.interface import Saved
from spyroom.store.migrations import MIGRATIONS, RECORD_MIGRATIONS, Json

FORMAT = 4
FIRST_WITH_RECORDS = 3

_APART = {
    "public": ("people", "tonight", "last_evening", "last_game"),
    "secret": ("access", "own_list", "deck", "shelf"),
}

Record = TypeVar("Record", PastGame, Evening, Register)


class Damaged(Exception):
    """The message never quotes the snapshot, which holds the key."""


class TooNew(Exception):
    pass


def encode(room: Room, before: Room | None = None) -> Saved:
    """The parts that differ from those of `before`."""
    body: dict[str, object] = {"code": room.code}
    parts = {}
    for half, names in _APART.items():
        now, earlier = getattr(room, half), getattr(before, half, None)
        body[half] = replace(now, **dict.fromkeys(names, UNSET))
        for name in names:
            if getattr(now, name) is not getattr(earlier, name, UNSET):
                parts[name] = to_json(getattr(now, name))
    parts["room"] = to_json({"format": FORMAT, "room": body})
    return Saved(room.revision, parts)


def decode(saved: Saved, before: Room | None = None) -> Room:
    """Parts that are absent are taken from `before`."""
    try:
        # This parser keeps one copy of a string that recurs, as a list's words do among its keys.
        parts: dict[str, Any] = {name: from_json(body) for name, body in saved.parts.items()}
        stored_as = parts["room"]["format"]
        parts = _migrated(parts, stored_as, MIGRATIONS)
        body = parts["room"]["room"] | {"revision": saved.revision, "migrated": stored_as < FORMAT}
        for half, names in _APART.items():
            earlier = getattr(before, half, None)
            body[half] |= {name: parts[name] if name in parts else getattr(earlier, name) for name in names}
        room = msgspec.convert(body, Room, str_keys=True)
        if not _is_whole(room):
            raise ValueError
        if stored_as < FIRST_WITH_RECORDS:
            games = [_record(game, FIRST_WITH_RECORDS, PastGame) for game in parts["games"]]
            return evenings.adopt(room, games)
        return room
    except (msgspec.ValidationError, ValueError, KeyError, TypeError, AttributeError) as error:
        raise Damaged(f"its snapshot is damaged ({type(error).__name__})") from None


def record_name(kind: type[PastGame | Evening | Register], number: int) -> str:
    return f"{kind.__struct_config__.tag} {number}"


def encode_records(room: Room) -> dict[str, bytes]:
    """Each has its format, since it is not written again when the room is migrated."""
    return {
        record_name(type(record), record.number): to_json({"format": FORMAT, "record": record})
        for record in room.unfiled
    }


def deleted_records(room: Room) -> list[str]:
    names = [record_name(kind, evening.number) for evening in room.deleted for kind in (Evening, Register)]
    return names + [record_name(PastGame, game) for evening in room.deleted for game in evening.game_numbers]


def decode_record(body: bytes, kind: type[Record]) -> Record:
    try:
        stored = msgspec.json.decode(body)
        return _record(stored["record"], stored["format"], kind)
    except (msgspec.DecodeError, KeyError, TypeError) as error:
        raise Damaged(f"one of its records is damaged ({type(error).__name__})") from None


def _record(record: Json, stored_as: int, kind: type[Record]) -> Record:
    return msgspec.convert(_migrated(record, stored_as, RECORD_MIGRATIONS), kind, str_keys=True)


def _migrated(stored: Json, stored_as: int, steps: Mapping[int, Callable[[Json], Json]]) -> Json:
    if stored_as > FORMAT:
        raise TooNew(f"it is in format {stored_as:d}, and this Spyroom reads up to {FORMAT}")
    for older in range(stored_as, FORMAT):
        stored = steps[older](stored)
    return stored


def _is_whole(room: Room) -> bool:
    public, hidden, access, own = room.public, room.secret.play, room.access, room.secret.own_list
    known = {*public.people, *access.screens}
    if len(public.seats) != len(TEAMS) or any(each.who not in known for each in access.tokens.values()):
        return False
    if len(own.keys) != len(own.words):
        return False
    if party := public.party:
        dealt = all(who in room.secret.hands for who in public.people if party.played and party.has_hand(who))
        return (
            dealt
            and public.play is None
            and {len(each.cards) for each in party.played} == {party.layout.size}
        )
    if public.play is None or hidden is None:
        return public.play is None and hidden is None
    board = public.play.board
    rows = (board.cards, board.covered, *hidden.key.values())
    return len(hidden.key) == len(TEAMS) and all(len(row) == board.layout.size for row in rows)

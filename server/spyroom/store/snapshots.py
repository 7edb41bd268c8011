"""A room as bytes, in a numbered format. What is large is a part of its own, which a move does not write."""

import operator
from collections.abc import Callable, Mapping
from functools import reduce
from typing import Any, TypeVar

import msgspec
from msgspec import UNSET
from msgspec.structs import replace
from pydantic_core import from_json

from spyroom.cards import TEAMS
from spyroom.games import GAMES
from spyroom.room.record.state import Evening, PastGame, Register, Story
from spyroom.room.state.play import Play, PlaySecret
from spyroom.room.state.room import Room
from spyroom.store.adopting import adopt
from spyroom.store.interface import Saved
from spyroom.store.migrations import MIGRATIONS, RECORD_MIGRATIONS, Json

FORMAT = 4
FIRST_WITH_RECORDS = 3

_APART = {
    "public": ("people", "tonight", "last_evening", "last_game"),
    "secret": ("access", "own_list", "deck", "shelf"),
}

Record = TypeVar("Record", PastGame, Evening, Register)

Shape = TypeVar("Shape")

OF_EACH_GAME: Mapping[type, Any] = {
    Play: reduce(operator.or_, (game.play for game in GAMES.all)),
    PlaySecret: reduce(operator.or_, (game.secret for game in GAMES.all if game.secret)),
    Story: reduce(operator.or_, (game.story for game in GAMES.all)),
}
"""The tagged union that is stored where the room says only that there is a game."""

_to_json = msgspec.json.Encoder(enc_hook=lambda mode: mode.name).encode


class Damaged(Exception):
    """The message never quotes the snapshot, which holds the key."""


class TooNew(Exception):
    pass


def encode(room: Room, before: Room | None = None) -> Saved:
    """The parts that differ from those of `before`."""
    body: dict[str, object] = {"code": room.code}
    parts = {}
    for half, names in _APART.items():
        now = getattr(room, half)
        earlier = getattr(before, half, None)
        body[half] = replace(now, **dict.fromkeys(names, UNSET))
        for name in names:
            if getattr(now, name) is not getattr(earlier, name, UNSET):
                parts[name] = _to_json(getattr(now, name))
    parts["room"] = _to_json({"format": FORMAT, "room": body})
    return Saved(room.revision, parts)


def decode(saved: Saved, before: Room | None = None) -> Room:
    """Parts that are absent are taken from `before`."""
    try:
        # This parser keeps one copy of a string that recurs, as a list's words do among its keys.
        parts: dict[str, Any] = {name: from_json(body) for name, body in saved.parts.items()}
        stored_as = parts["room"]["format"]
        parts = _migrated(parts, stored_as, MIGRATIONS)
        body = parts["room"]["room"] | {"revision": saved.revision, "unstored": stored_as < FORMAT}
        for half, names in _APART.items():
            earlier = getattr(before, half, None)
            body[half] |= {name: parts[name] if name in parts else getattr(earlier, name) for name in names}
        room = _convert(body, Room)
        if not _is_whole(room):
            raise ValueError
        if stored_as < FIRST_WITH_RECORDS:
            games = [_record(game, FIRST_WITH_RECORDS, PastGame) for game in parts["games"]]
            return adopt(room, games)
        return room
    except (msgspec.ValidationError, ValueError, KeyError, TypeError, AttributeError) as error:
        raise Damaged(f"its snapshot is damaged ({type(error).__name__})") from None


def record_name(kind: type[PastGame | Evening | Register], number: int) -> str:
    return f"{kind.__struct_config__.tag} {number}"


def encode_records(room: Room) -> dict[str, bytes]:
    """Each has its format, since it is not written again when the room is migrated."""
    return {
        record_name(type(record), record.number): _to_json({"format": FORMAT, "record": record})
        for record in room.unfiled
    }


def deleted_records(room: Room) -> list[str]:
    names = [record_name(kind, evening.number) for evening in room.deleted for kind in (Evening, Register)]
    return names + [record_name(PastGame, game) for evening in room.deleted for game in evening.game_numbers]


def decode_record(body: bytes, kind: type[Record]) -> Record:
    try:
        stored = msgspec.json.decode(body)
        return _record(stored["record"], stored["format"], kind)
    except (msgspec.DecodeError, KeyError, TypeError, AttributeError) as error:
        raise Damaged(f"one of its records is damaged ({type(error).__name__})") from None


def _record(record: Json, stored_as: int, kind: type[Record]) -> Record:
    return _convert(_migrated(record, stored_as, RECORD_MIGRATIONS), kind)


def _migrated(stored: Json, stored_as: int, steps: Mapping[int, Callable[[Json], Json]]) -> Json:
    if stored_as > FORMAT:
        raise TooNew(f"it is in format {stored_as:d}, and this Spyroom reads up to {FORMAT}")
    for older in range(stored_as, FORMAT):
        stored = steps[older](stored)
    return stored


def _convert(stored: Any, shape: type[Shape]) -> Shape:
    return msgspec.convert(stored, shape, str_keys=True, dec_hook=_of_a_game)


def _of_a_game(kind: type, stored: Any) -> Any:
    return _convert(stored, OF_EACH_GAME[kind]) if kind in OF_EACH_GAME else GAMES.modes[stored]


def _is_whole(room: Room) -> bool:
    public = room.public
    known = {*public.people, *room.access.screens}
    if len(public.seats) != len(TEAMS) or any(each.who not in known for each in room.access.tokens.values()):
        return False
    if len(room.secret.own_list.keys) != len(room.secret.own_list.words):
        return False
    if public.play is None:
        return room.secret.play is None
    return isinstance(public.play, GAMES.of(public).play) and public.play.is_whole(room.secret.play)

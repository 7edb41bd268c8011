"""A room as bytes, in a numbered format. What is large or seldom changes is a part of its own, so that a move
writes only the game."""

from operator import attrgetter
from typing import Any

import msgspec

from spyroom.encoding import to_json
from spyroom.game.cards import TEAMS
from spyroom.room.past import MAX_GAMES
from spyroom.room.public import Public
from spyroom.room.room import Room
from spyroom.room.secret import Secret
from spyroom.store.interface import Saved
from spyroom.store.migrations import MIGRATIONS

FORMAT = 2

_PADDING = 1023
"""SQLite overwrites a part in place while its size stays the same, and then writes half as many pages."""

_APART = {
    "people": ("public", "people"),
    "words": ("public", "own_list"),
    "photos": ("public", "photos"),
    "access": ("secret", "access"),
    "settings": ("public", "settings"),
    "seats": ("public", "seats"),
    "news": ("public", "announcements"),
    "campaign": ("public", "campaign"),
    "evening": ("public", "evening"),
    "hidden": ("secret", "play"),
    "deck": ("secret", "deck"),
}
_GAMES = ("public", "games")
"""Each is a part of its own, which takes the place of the oldest."""
_IN_ROOM_PART = {
    half: [name for name in shape.__struct_fields__ if (half, name) not in (*_APART.values(), _GAMES)]
    for half, shape in (("public", Public), ("secret", Secret))
}
_PARTS = attrgetter(*map(".".join, _APART.values()))


class Damaged(Exception):
    """The message never quotes the snapshot, which holds the key."""


class TooNew(Exception):
    pass


def encode(room: Room, before: Room | None = None) -> Saved:
    """The parts that differ from those of `before`."""
    if before and before.migrated_at == before.revision:
        before = None
    body: dict[str, Any] = {"code": room.code}
    for half, names in _IN_ROOM_PART.items():
        whole = getattr(room, half)
        body[half] = {name: getattr(whole, name) for name in names}
    room_part = to_json({"format": FORMAT, "room": body})
    parts = {"room": room_part.ljust(len(room_part) | _PADDING)}
    now, then = _PARTS(room), before and _PARTS(before)
    for place, part in enumerate(_APART):
        if not then or now[place] is not then[place]:
            parts[part] = to_json(now[place])
    stored = before.public.games_played if before else 0
    if room.public.games_played > stored:
        parts |= {_slot(game.number): to_json(game) for game in room.public.games if game.number > stored}
    return Saved(room.revision, parts)


def decode(saved: Saved, before: Room | None = None) -> Room:
    """Parts that are absent are taken from `before`."""
    try:
        parts = {name: msgspec.json.decode(body) for name, body in saved.parts.items()}
        stored_as = parts["room"]["format"]
        if stored_as > FORMAT:
            raise TooNew(f"it is in format {stored_as:d}, and this Spyroom reads up to {FORMAT}")
        for older in range(stored_as, FORMAT):
            parts = MIGRATIONS[older](parts)
        body = parts["room"]["room"] | {"revision": saved.revision}
        body["migrated_at"] = saved.revision if stored_as < FORMAT else None
        for part, (half, name) in _APART.items():
            # A migration may leave a part where its older format had it.
            if name not in body[half]:
                body[half][name] = _part(before, part) if before and part not in parts else parts[part]
        body["public"]["games"] = _games(body["public"].get("games_played", 0), parts, before)
        room = msgspec.convert(body, Room, str_keys=True)
        if not _is_whole(room):
            raise ValueError
        return room
    except (msgspec.DecodeError, ValueError, KeyError, TypeError, AttributeError) as error:
        raise Damaged(f"its snapshot is damaged ({type(error).__name__})") from None


def _slot(number: int) -> str:
    return f"game {number % MAX_GAMES}"


def _games(played: int, parts: dict[str, Any], before: Room | None) -> list[object]:
    known = {_slot(game.number): game for game in before.public.games} if before else {}
    slots = map(_slot, range(max(0, played - MAX_GAMES) + 1, played + 1))
    return [parts[slot] if slot in parts else known[slot] for slot in slots]


def _part(room: Room, part: str) -> object:
    half, name = _APART[part]
    return getattr(getattr(room, half), name)


def _is_whole(room: Room) -> bool:
    public, hidden = room.public, room.secret.play
    if len(public.seats) != len(TEAMS) or any(
        each.person not in public.people for each in room.access.tokens.values()
    ):
        return False
    if len(public.own_list.keys) != len(public.own_list.words):
        return False
    if public.play is None or hidden is None:
        return public.play is None and hidden is None
    board = public.play.board
    rows = (board.cards, board.covered, *hidden.key.values())
    return len(hidden.key) == len(TEAMS) and all(len(row) == board.layout.size for row in rows)

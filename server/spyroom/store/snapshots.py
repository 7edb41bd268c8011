"""A room as bytes, in a numbered format. What is large or seldom changes is a part of its own, so that a move
writes only the state of play."""

from operator import attrgetter
from typing import Any

import msgspec
from msgspec import UNSET
from msgspec.structs import replace
from pydantic_core import from_json

from spyroom.encoding import to_json
from spyroom.game.cards import TEAMS
from spyroom.room.past import MAX_GAMES
from spyroom.room.public import Play
from spyroom.room.room import Room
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
_LEFT_OUT = {
    half: {name: UNSET for where, name in (*_APART.values(), _GAMES) if where == half}
    for half in ("public", "secret")
}
_VALUES = attrgetter(*map(".".join, _APART.values()))


class Damaged(Exception):
    """The message never quotes the snapshot, which holds the key."""


class TooNew(Exception):
    pass


def encode(room: Room, before: Room | None = None) -> Saved:
    """The parts that differ from those of `before`."""
    if before and before.migrated_at == before.revision:
        before = None
    public = replace(room.public, play=_without_cards(room.public.play), **_LEFT_OUT["public"])
    body = {"code": room.code, "public": public, "secret": replace(room.secret, **_LEFT_OUT["secret"])}
    room_part = to_json({"format": FORMAT, "room": body})
    parts = {"room": room_part.ljust(len(room_part) | _PADDING)}
    earlier = _parts(before) if before else {}
    for part, value in _parts(room).items():
        if value is not earlier.get(part, UNSET):
            parts[part] = to_json(value)
    stored = before.public.games_played if before else 0
    if room.public.games_played > stored:
        parts |= {_slot(game.number): to_json(game) for game in room.public.games if game.number > stored}
    return Saved(room.revision, parts)


def decode(saved: Saved, before: Room | None = None) -> Room:
    """Parts that are absent are taken from `before`."""
    try:
        # This parser keeps one copy of a string that recurs, as a list's words do among its keys.
        parts: dict[str, Any] = {name: from_json(body) for name, body in saved.parts.items()}
        stored_as = parts["room"]["format"]
        if stored_as > FORMAT:
            raise TooNew(f"it is in format {stored_as:d}, and this Spyroom reads up to {FORMAT}")
        for older in range(stored_as, FORMAT):
            parts = MIGRATIONS[older](parts)
        body = parts["room"]["room"] | {"revision": saved.revision}
        body["migrated_at"] = saved.revision if stored_as < FORMAT else None
        if before:
            parts = _parts(before) | parts
        for part, (half, name) in _APART.items():
            # A migration may leave a part where its older format had it.
            if name not in body[half]:
                body[half][name] = parts[part]
        if play := body["public"]["play"]:
            for holder in filter(None, (play, play["undo"])):
                holder["board"]["cards"] = parts["cards"]
        body["public"]["games"] = _games(body["public"].get("games_played", 0), parts, before)
        room = msgspec.convert(body, Room, str_keys=True)
        if not _is_whole(room):
            raise ValueError
        return room
    except (msgspec.ValidationError, ValueError, KeyError, TypeError, AttributeError) as error:
        raise Damaged(f"its snapshot is damaged ({type(error).__name__})") from None


def _parts(room: Room) -> dict[str, object]:
    play = room.public.play
    return dict(zip(_APART, _VALUES(room), strict=True), cards=play.board.cards if play else ())


def _without_cards(play: Play | None) -> Play | None:
    """They are most of a board, which is there twice, and no move changes them."""
    if play is None:
        return None
    undo = play.undo and replace(play.undo, board=replace(play.undo.board, cards=UNSET))
    return replace(play, board=replace(play.board, cards=UNSET), undo=undo)


def _slot(number: int) -> str:
    return f"game {number % MAX_GAMES}"


def _games(played: int, parts: dict[str, Any], before: Room | None) -> list[object]:
    known = {_slot(game.number): game for game in before.public.games} if before else {}
    slots = map(_slot, range(max(0, played - MAX_GAMES) + 1, played + 1))
    return [parts[slot] if slot in parts else known[slot] for slot in slots]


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

"""From each released format to the next: plain functions over the JSON of a snapshot's parts.

Unknown fields are passed on, to be refused as damage."""

from collections.abc import Callable
from typing import Any

from spyroom.spelling import dotless_words, name_key, numbered, word_key
from spyroom.words.deck import keys_of

Json = dict[str, Any]

_OPTIONS_OF_1: dict[str, Json] = {
    "classic": {"zero": "unlimited", "must_guess": True, "double_agent": False},
    "coop": {"zero": "unlimited", "must_guess": True, "rival": False},
    "duet": {"tokens": 9},
}
_LAYOUT_OF_1 = {"columns": 5, "rows": 5, "starter": 9, "other_team": 8, "bystanders": 7, "assassins": 1}


def _from_1(parts: Json) -> Json:
    room = dict(parts["room"]["room"])
    code, table, key = room.pop("code"), room.pop("table"), room.pop("key")
    room.pop("revision")
    people, access = _people_from_1(room.pop("players"), room["seats"], room.pop("host"))
    play = {name: room.pop(name) for name in ("conferring", "pointing", "clock", "undo", "key_shown")}
    languages, asked = room.pop("languages"), room.pop("asked")
    cards = []
    if table:
        cards = [
            {"word": word, "language": each} for word, each in zip(table["words"], languages, strict=True)
        ]
        own = parts["words"].get("languages", [])
        play["board"] = _board_from_1(table)
        play["languages"] = sorted({*languages, *own} - {""})
        if undo := play["undo"]:
            undo["board"] = _board_from_1(undo.pop("table"))
            undo["series"] = _series_from_1(undo["series"])
    migrated = {
        "people": people,
        "access": access,
        "cards": cards,
        "settings": _settings_from_1(room.pop("settings")),
        "seats": {team: _seat_from_1(seat) for team, seat in room.pop("seats").items()},
        "news": room.pop("announcements"),
        "hidden": key and {"key": key, "asked": asked},
        "words": parts["words"] | {"keys": keys_of(parts["words"]["words"])},
        "deck": _deck_from_1(parts["deck"], parts["words"]["words"]),
        "campaign": {},
        "evening": {},
        "photos": [],
    }
    public = room | {
        "series": _series_from_1(room["series"]),
        "has_dealt": bool(room["last_starter"]),
        "next_news": 1 + max((news["id"] for news in migrated["news"]), default=0),
        "play": play if table else None,
    }
    return migrated | {"room": {"format": 2, "room": {"code": code, "public": public, "secret": {}}}}


def _people_from_1(players: list[Json], seats: Json, host: str) -> tuple[Json, Json]:
    people, tokens, names = {}, {}, set[str]()
    for place, player in enumerate(players):
        person: Json = player | {"name": numbered(player["name"], names, 32), "face": place % 36}
        names.add(name_key(person["name"]))
        if token := person.pop("token"):
            tokens[token] = {"person": person["id"]}
        people[person["id"]] = person
    for team, seat in seats.items():
        if seat["token"]:
            tokens[seat["token"]] = {"person": seat["holder"], "seat": team}
    pins = {team: seat["pin"] for team, seat in seats.items() if seat["pin"]}
    return people, {"host": host, "tokens": tokens, "pins": pins}


def _seat_from_1(seat: Json) -> Json:
    kept = {name: value for name, value in seat.items() if name not in ("token", "pin", "pass_and_play")}
    return kept | {
        "device": "passed" if seat["pass_and_play"] else "own",
        "has_pin": seat["pin"] is not None,
        "request": seat["request"] and seat["request"] | {"player": None},
    }


def _settings_from_1(settings: Json) -> Json:
    options = {name for each in _OPTIONS_OF_1.values() for name in each}
    usual, usual_names = _OPTIONS_OF_1[settings["mode"]], {"red": "Red", "blue": "Blue"}
    return {name: value for name, value in settings.items() if name not in options} | {
        "options": {name: settings[name] for name in usual if settings[name] != usual[name]},
        "team_names": {
            team: name for team, name in settings["team_names"].items() if name != usual_names[team]
        },
    }


def _series_from_1(series: Json) -> Json:
    return series | {"records": {name: best for name, best in series["records"].items() if best is not None}}


def _board_from_1(table: Json) -> Json:
    board = dict(table)
    rules = board.pop("rules")
    del board["words"]
    duets = {name: board.pop(name) for name in ("tokens_left", "marks", "finished")}
    return {
        **board,
        **{name: rules[name] for name in ("mode", *_OPTIONS_OF_1[rules["mode"]])},
        **(duets if rules["mode"] == "duet" else {}),
        "layout": _LAYOUT_OF_1,
        "lines": len(board["history"]),
    }


def _deck_from_1(deck: Json, own_words: list[str]) -> Json:
    """It knew words by `casefold`, which lost the difference between Turkish I and İ."""
    dotless = dotless_words(own_words)
    spelt = {word.casefold(): word for word in own_words}
    return deck | {"seen": [word_key(spelt.get(seen, seen), dotless) for seen in deck["seen"]]}


def _from_2(parts: Json) -> Json:
    """It kept the small things apart too, and the cards apart from their boards."""
    parts = dict(parts)
    room = parts.pop("room")["room"]
    small = ("people", "photos", "settings", "seats", "campaign", "evening")
    public = room["public"] | {name: parts.pop(name) for name in small} | {"announcements": parts.pop("news")}
    secret = room["secret"] | {"access": parts.pop("access"), "play": parts.pop("hidden")}
    cards = parts.pop("cards")
    if play := public["play"]:
        for holder in filter(None, (play, play["undo"])):
            holder["board"]["cards"] = cards
    return parts | {"lists": {}, "room": {"format": 3, "room": room | {"public": public, "secret": secret}}}


MIGRATIONS: dict[int, Callable[[Json], Json]] = {1: _from_1, 2: _from_2}
"""By the format that each starts from."""

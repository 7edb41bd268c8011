"""From each released format to the next: plain functions over the JSON of a snapshot's parts.

Unknown fields are passed on, to be refused as damage."""

from collections.abc import Callable
from copy import deepcopy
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

_COUNTED_FROM_3 = {
    "mind_reader": "whole_clues",
    "sharp_eye": "finds",
    "interceptor": "intercepts",
    "danger_magnet": "assassins",
}


def _from_1(parts: Json) -> Json:
    room = dict(parts["room"]["room"])
    code = room.pop("code")
    table = room.pop("table")
    key = room.pop("key")
    room.pop("revision")
    people, access = _people_from_1(room.pop("players"), room["seats"], room.pop("host"))
    play = {name: room.pop(name) for name in ("conferring", "pointing", "clock", "undo", "key_shown")}
    languages = room.pop("languages")
    asked = room.pop("asked")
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
    people = {}
    tokens = {}
    names = set[str]()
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
    usual = _OPTIONS_OF_1[settings["mode"]]
    usual_names = {"red": "Red", "blue": "Blue"}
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
    public = room["public"] | {name: parts.pop(name) for name in ("seats", "campaign", "evening")}
    photos = parts.pop("photos")
    access = parts["access"]
    cards = parts.pop("cards")
    if play := public["play"]:
        for holder in filter(None, (play, play["undo"])):
            holder["board"]["cards"] = cards
    public.pop("unattended", None)
    public |= {
        "settings": _settings_from_2(parts.pop("settings")),
        "announcements": parts.pop("news"),
        "own_words": len(parts["words"]["words"]),
        "photos": len(photos),
    }
    if play:
        play["timer"] = public["settings"].get("timer")
    _move_requests_from_2(public)
    parts |= _record_from_2(public, parts)
    # Where sightings are stored, the passing of time turns the room private.
    public["private"] = bool(photos or (access.get("seen") is None and _holds_something(public)))
    secret = room["secret"] | {"play": parts.pop("hidden"), "photos": photos}
    return parts | {
        "room": {"format": 3, "room": room | {"public": public, "secret": secret}},
        "people": {who: _person_from_2(person, public["seats"]) for who, person in parts["people"].items()},
        "access": _access_from_2(access),
        "own_list": parts["words"],
        "shelf": {},
    }


def _person_from_2(person: Json, seats: Json) -> Json:
    """Whoever sat down has played for that seat's team since, unless they play for both."""
    held = [team for team, seat in seats.items() if seat["holder"] == person["id"]]
    saw = held or [team for team in seats if person["team"] in (team, "both")]
    has_seen = person.pop("seen_key")
    return person | {"saw": saw if has_seen else []}


def _settings_from_2(settings: Json) -> Json:
    banks = settings.pop("banks")
    aside = settings.pop("banks_aside", ["classic"])
    before = {
        "banks": settings.pop("word_banks", ["classic"]),
        "use_banks": not settings.pop("list_alone", False),
    }
    cards = {"banks": banks or aside, "use_banks": bool(banks), "before_pictures": before}
    cards |= {"use_words": settings.pop("use_words", True), "own": settings.pop("own_cards", None)}
    return settings | {"cards": cards}


def _access_from_2(access: Json) -> Json:
    host = access.pop("host")
    for bearer in (*access["tokens"].values(), *access.get("revoked", {}).values()):
        bearer["who"] = bearer.pop("person")
    # The same on every server and at every reading, and known to nobody but the host and the store.
    return access | {
        "door_key": host,
        "tokens": access["tokens"] | {host: {"who": "host"}},
        "screens": {"host": {"host": True}},
    }


def _move_requests_from_2(public: Json) -> None:
    asked = [({"kind": "seat", "team": team}, seat.pop("request")) for team, seat in public["seats"].items()]
    requests: list[Json] = []
    for what, request in (*asked, ({"kind": "lead"}, public.pop("lead_request", None))):
        if request:
            requests.append({**what, "id": str(len(requests) + 1), "asker": request.pop("player"), **request})
    public |= {"requests": requests, "next_request": len(requests) + 1}


def _record_from_2(public: Json, parts: Json) -> Json:
    """It kept its last 50 games, each in the place of the oldest. `adopting` counts them."""
    played = public.get("games_played", 0)
    tonight = public.pop("evening")
    public["oldest_game"] = max(0, played - 50) + 1
    games = [parts[f"game {number % 50}"] for number in range(public["oldest_game"], played + 1)]
    _move_scores_from_2(public, tonight)
    first = tonight.get("first_game", 1)
    tonight |= {"number": 2 if first > 1 else 1, "games": max(0, public["scores"]["games"] - first + 1)}
    if (show := public.get("show")) and show["kind"] == "podium":
        show["evening"] = 1
        for award in show["awards"]:
            award["players"] = [award.pop("player")]
    return {"games": games, "tonight": tonight, "last_evening": None, "last_game": None}


def _move_scores_from_2(public: Json, evening: Json) -> None:
    """The series counted a game when it ended, and the others only once it could no longer be undone."""
    played = public.get("games_played", 0)
    play = public["play"]
    scores = {"games": played, **{name: public.pop(name) for name in ("series", "campaign")}}
    public["scores"] = scores
    campaign = scores["campaign"]
    series_before = play and play["undo"] and play["undo"].pop("series")
    if not (play and (result := play["board"]["result"]) and play.get("number") is None):
        return
    if series_before:
        play["undo"]["scores"] = deepcopy(scores | {"series": series_before})
    scores["games"] += 1
    for player in play.get("players", ()) if evening.get("first_game", 1) <= played + 1 else ():
        score = evening["scores"].get(player["id"], {"games": 0, "wins": 0})
        evening["scores"][player["id"]] = {"games": score["games"] + 1, "wins": score["wins"] + player["won"]}
    if mission := public["settings"].get("mission"):
        attempts = campaign["missions"].setdefault(mission, {"tries": 0, "best": None})
        is_won = result["winner"] == "all"
        clues = play["board"]["clues_given"]
        attempts["tries"] += 1
        attempts["best"] = min(clues, attempts["best"] or clues) if is_won else attempts["best"]
        campaign["streak"] = campaign["streak"] + 1 if is_won else 0


def _holds_something(public: Json) -> bool:
    series = public["scores"]["series"]
    games = public["play"] or public["scores"]["games"] or any(series["wins"].values()) or series["records"]
    return bool(games or public["own_words"])


def _from_3(parts: Json) -> Json:
    """It knew who was awake for a vote, kept a guest's PIN only with their seat, and knew no devices."""
    room = parts["room"]["room"]
    people = parts["people"]
    access = parts["access"]
    public = room["public"]
    hidden = room["secret"]["play"]
    for person in people.values():
        person.pop("admitted", None)
        # Which evenings those were is in the records.
        person["evenings"] = [0] if person.pop("has_played", False) else []
    # `catching_up` takes them off the record.
    public.pop("erased", None)
    public["name"] = public.pop("kept", None)
    if (oldest := public.pop("oldest_game", 1)) > 1:
        public["gaps"] = [[1, oldest]]
    public["played_at"] = _played_at_from_3(public, parts)
    _add_makers_from_3(room["secret"]["photos"], parts)
    for team, seat in public["seats"].items():
        _move_seat_from_3(team, seat, people, access)
    if hidden:
        hidden.pop("heard", None)
        _move_wishes_from_3(public["play"], hidden)
    _move_game_from_3(public, room["secret"])
    access["seen"] = access.get("seen") or {}
    for name in ("tonight", "last_evening", "last_game"):
        parts[name] = parts[name] and _record_from_3(parts[name])
    return parts | {"room": {"format": 4, "room": room}}


def _move_wishes_from_3(play: Json, hidden: Json) -> None:
    """Only one side could vote, and bets were filed under their clue at its first guess."""
    if ballot := play.get("ballot"):
        play["ballot"] = {"votes": {ballot["side"]: ballot["votes"]}, "deadline": ballot["deadline"]}
    bets = {who: cards for who, cards in hidden.pop("bets", {}).items() if cards}
    intercepts = hidden.setdefault("intercepts", {})
    board = play["board"]
    line = str(board.get("lines", 0))
    play["bets_closed"] = line in intercepts or bool(board["history"] and board["history"][-1]["guesses"])
    if bets and not play["bets_closed"]:
        intercepts[line] = bets


def _played_at_from_3(public: Json, parts: Json) -> float | None:
    """Where it has no date, it was no later than the last time that somebody was seen."""
    dates = [(parts[name] or {}).get("last_played") for name in ("tonight", "last_evening")]
    dates.append((public["play"] or {}).get("dealt"))
    if public.get("party") or (not any(dates) and _holds_something(public)):
        dates += (parts["access"].get("seen") or {}).values()
    return max(filter(None, dates), default=None)


def _add_makers_from_3(photos: list[Json], parts: Json) -> None:
    """A photo is taken to be from the phone that its person has now. Nobody knows whose a list is."""
    tokens = parts["access"]["tokens"]
    shelf = parts["shelf"]
    phones = {bearer["who"]: token for token, bearer in tokens.items() if not bearer.get("seat")}
    for photo in photos:
        photo |= {"maker": phones.get(photo["by"]), "own_caption": photo["caption"]}
    shelf["saved"] = {name: {"words": words, "maker": None} for name, words in shelf.get("saved", {}).items()}
    shelf["replaced"] = [each | {"maker": None, "discarded": False} for each in shelf.get("replaced", ())]


def _move_seat_from_3(team: str, seat: Json, people: Json, access: Json) -> None:
    device = seat.pop("device")
    screen = seat.pop("passed_screen", "host")
    if device == "passed" and screen in access["screens"]:
        access["screens"][screen]["passed"] = True
    holder = people[seat["holder"]] if seat["holder"] else {}
    seat["shared"] = device != "own" or (holder.get("guest", False) and not seat["has_pin"])
    if holder.get("guest") and holder["presence"] == "here" and seat["has_pin"]:
        holder["has_pin"] = True
        access.setdefault("guest_pins", {})[holder["id"]] = access["pins"][team]


def _record_from_3(record: Json) -> Json:
    """An evening's counts were named after their awards, and a game had the fields of both kinds."""
    if "counts" in record:
        return record | {"counts": {_COUNTED_FROM_3[name]: each for name, each in record["counts"].items()}}
    if "board" not in record:
        return record
    record = dict(record)
    story = {name: record.pop(name) for name in ("board", "key", "meant", "intercepts") if name in record}
    if story["board"]["mode"] == "party":
        return record | {"story": {"game": "party", "party": _party_from_3(story["board"])}}
    _forget_who_entered(story["board"])
    return record | {"story": story | {"game": "teams"}}


def _move_game_from_3(public: Json, secret: Json) -> None:
    """Each kind of game had fields of its own."""
    party = public.pop("party", None)
    hands = secret.pop("hands", {})
    if play := public["play"]:
        play["game"] = secret["play"]["game"] = "teams"
        for holder in filter(None, (play, play["undo"])):
            _forget_who_entered(holder["board"])
    elif party:
        public["play"] = _party_from_3(party)
        for who in party.get("answered", ()) if party["phase"] == "write" else ():
            hands[who]["struck"] = hands[who]["word"] is None
        secret["play"] = {"game": "party", "hands": hands}


def _party_from_3(party: Json) -> Json:
    """Every round was worth the same, no gain was rounded, and there was no final."""
    played = [each | {"worth": 420, "rounding": 1} for each in party["played"]]
    renamed = {"game" if name == "mode" else name: value for name, value in party.items()}
    return renamed | {"played": played, "has_final": False, "missed": party["dozing"]}


def _forget_who_entered(board: Json) -> None:
    """Games from format 2 name as a guesser a spymaster who only entered what the room called out."""
    for turn in board["history"]:
        for guess in turn["guesses"]:
            if guess.get("by") == turn.get("giver"):
                guess["by"] = None


MIGRATIONS: dict[int, Callable[[Json], Json]] = {1: _from_1, 2: _from_2, 3: _from_3}
RECORD_MIGRATIONS: dict[int, Callable[[Json], Json]] = {3: _record_from_3}
"""Both by the format that each starts from. Before format 3 a room had no records apart from it."""

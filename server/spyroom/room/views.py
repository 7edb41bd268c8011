"""What each audience sees. The public view is built from `PublicRoom`, which has no key to leak."""

from typing import Literal

from typing_extensions import TypedDict

from spyroom.game.cards import Identity, Side, Team
from spyroom.game.series import Records
from spyroom.game.table import Clue, Guess, Number, Result, Ruling, Table, Turn
from spyroom.room.announcements import Announcement
from spyroom.room.clock import Clock
from spyroom.room.players import next_spymasters, sides_of
from spyroom.room.room import Phase, Player, PlaysFor, PublicRoom, Room, Seat, SeatRequest
from spyroom.room.settings import Settings


class CardView(TypedDict):
    word: str
    covered: Identity | None
    language: str


class GameView(TypedDict):
    cards: list[CardView]
    turn: Team
    guessers: tuple[Team, ...]
    clue: Clue | None
    guesses_left: Number | None
    remaining: dict[Identity, int]
    result: Result | None
    starter: Team
    clues_given: int
    clue_is_fresh: bool
    may_stop: bool
    conferring: bool
    tokens_left: int | None
    sudden_death: bool
    marks: tuple[Guess, ...]
    finished: tuple[Team, ...]
    history: tuple[Turn, ...]


class ModeView(TypedDict):
    seats: tuple[Team, ...]
    options: tuple[str, ...]
    opposed: bool
    rulings: tuple[Ruling, ...]
    may_decline_cover: bool


class PlayerView(TypedDict):
    id: str
    name: str
    team: PlaysFor
    sides: tuple[Team, ...]
    seen_key: bool
    pointing: int | None


class SeatView(TypedDict):
    player: str | None
    has_pin: bool
    locked_until: float | None
    request: SeatRequest | None
    suggested: str | None


class ClockView(TypedDict):
    """`deadline` is in the server's seconds since 1970. While it is null the clock stands at `left`."""

    length: int
    left: float
    deadline: float | None
    paused: Literal["table", "idle"] | None


class PublicView(TypedDict):
    code: str
    revision: int
    step: int
    phase: Phase
    series: dict[Team, int]
    records: Records
    settings: Settings
    own_words: int
    mode: ModeView
    players: list[PlayerView]
    seats: dict[Team, SeatView]
    game: GameView | None
    clock: ClockView | None
    undo: tuple[Team, ...] | None
    key_shown: bool
    closed: bool
    muted: bool
    announcements: tuple[Announcement, ...]


class Secrets(TypedDict):
    key: Side | None
    sides: dict[Team, Side] | None
    asked: Clue | None


class View(PublicView, Secrets):
    """A room as one audience sees it."""


def view(room: Room, seat: Team | None) -> View:
    return {**public_view(room), **secrets(room, seat)}


def secrets(room: Room, seat: Team | None) -> Secrets:
    key, sides = None, None
    if room.key and room.key_shown:
        key = room.mode.whole_key(room.key)
        sides = room.key if room.key["red"] != room.key["blue"] else None
    if room.key and seat:
        key = room.key[seat]
    return {"key": key, "sides": sides, "asked": room.asked if seat else None}


def public_view(room: PublicRoom) -> PublicView:
    mode, suggested = room.mode, next_spymasters(room)
    return {
        "code": room.code,
        "revision": room.revision,
        "step": room.step,
        "phase": room.phase,
        "series": room.series.wins,
        "records": room.series.records,
        "settings": room.settings,
        "own_words": len(room.own_list.words),
        "mode": {
            "seats": mode.seats,
            "options": mode.options,
            "opposed": mode.opposed,
            "rulings": mode.rulings,
            "may_decline_cover": mode.may_decline_cover,
        },
        "players": [player_view(room, player) for player in room.players],
        "seats": {team: _seat_view(seat, suggested.get(team)) for team, seat in room.seats.items()},
        "game": _game_view(room, room.table) if room.table else None,
        "clock": _clock_view(room.clock) if room.clock else None,
        "undo": room.undo.agreed if room.undo else None,
        "key_shown": room.key_shown,
        "closed": room.closed,
        "muted": room.muted,
        "announcements": room.announcements,
    }


def player_view(room: PublicRoom, player: Player) -> PlayerView:
    return {
        "id": player.id,
        "name": player.name,
        "team": player.team,
        "sides": sides_of(room, player),
        "seen_key": player.seen_key,
        "pointing": room.pointing.get(player.id),
    }


def _clock_view(clock: Clock) -> ClockView:
    return {"length": clock.length, "left": clock.left, "deadline": clock.deadline, "paused": clock.paused}


def _seat_view(seat: Seat, suggested: str | None) -> SeatView:
    return {
        "player": seat.holder,
        "has_pin": seat.pin is not None,
        "locked_until": seat.locked_until,
        "request": seat.request,
        "suggested": suggested,
    }


def _game_view(room: PublicRoom, table: Table) -> GameView:
    cards = zip(table.words, table.covered, room.languages, strict=True)
    return {
        "cards": [{"word": word, "covered": cover, "language": language} for word, cover, language in cards],
        "turn": table.turn,
        "guessers": room.mode.guessers(table),
        "clue": table.clue,
        "guesses_left": table.guesses_left,
        "remaining": table.remaining,
        "result": table.result,
        "starter": table.starter,
        "clues_given": table.clues_given,
        "clue_is_fresh": table.clue_is_fresh,
        "may_stop": table.may_stop,
        "conferring": room.conferring,
        "tokens_left": table.tokens_left,
        "sudden_death": table.sudden_death,
        "marks": table.marks,
        "finished": table.finished,
        "history": table.history,
    }

"""What everybody sees. It is built from `Public`, which has no key to leak."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from spyroom.game.cards import Team
from spyroom.game.modes import MODES, ModeName
from spyroom.game.series import record_key
from spyroom.room import teams
from spyroom.room.announcements import Kind
from spyroom.room.clock import Clock
from spyroom.room.person import Person, PlaysFor
from spyroom.room.presets import PRESETS, PresetName
from spyroom.room.public import Phase, Public, Request, Seat
from spyroom.room.views.campaign import CampaignView, campaign_view
from spyroom.room.views.evening import ShowView, show_view
from spyroom.room.views.game import GameView, game_view
from spyroom.room.views.settings import DealView, ModeView, SettingsView, deal_view, mode_view, settings_view


class PlayerView(TypedDict):
    id: str
    name: str
    face: int
    team: PlaysFor
    sides: tuple[Team, ...]
    seen_key: bool
    pointing: int | None
    guest: bool
    admitted: NotRequired[bool]


class RequestView(TypedDict):
    name: str
    deadline: float


class SeatView(TypedDict):
    player: str | None
    has_pin: bool
    locked_until: float | None
    request: RequestView | None
    suggested: str | None
    offered: str | None


class LineupView(TypedDict):
    """The teams that have nobody to guess, and the lone operative who will guess for both."""

    without_guessers: list[Team]
    lone: str | None


class ClockView(TypedDict):
    """`deadline` is in the server's seconds since 1970. While it is null the clock stands at `left`."""

    length: int
    left: float
    deadline: float | None
    paused: Literal["table", "idle"] | None


class RecordsView(TypedDict):
    fewest_clues: int | None
    best_score: int | None


class AnnouncementView(TypedDict):
    id: int
    kind: Kind
    team: Team | None
    name: str | None


class PublicView(TypedDict):
    step: int
    phase: Phase
    game: GameView | None
    clock: ClockView | None
    undo: tuple[Team, ...] | None
    settings: SettingsView
    own_words: int
    photos: int
    presets: tuple[PresetName, ...]
    preset: PresetName
    deal: DealView
    modes: tuple[ModeName, ...]
    mode: ModeView
    players: list[PlayerView]
    seats: dict[Team, SeatView]
    lead: str | None
    lead_request: RequestView | None
    lineup: LineupView | None
    series: dict[Team, int]
    records: RecordsView
    show: ShowView | None
    games_played: int
    campaign: CampaignView
    kept: str | None
    key_shown: bool
    closed: bool
    muted: bool
    announcements: list[AnnouncementView]


def public_view(room: Public) -> PublicView:
    play, suggested = room.play, teams.next_spymasters(room)
    return {
        "step": room.step,
        "phase": room.phase,
        "game": game_view(room, play) if play else None,
        "clock": _clock_view(play.clock) if play and play.clock else None,
        "undo": play.undo.agreed if play and play.undo else None,
        "settings": settings_view(room.settings),
        "own_words": len(room.own_list.words),
        "photos": len(room.photos),
        "presets": () if play else tuple(PRESETS),
        "preset": room.settings.preset,
        "deal": deal_view(room),
        "modes": tuple(MODES),
        "mode": mode_view(room.settings.mode, choosing=play is None),
        "players": [player_view(room, person) for person in room.players],
        "seats": {team: _seat_view(seat, suggested.get(team)) for team, seat in room.seats.items()},
        "lead": room.lead,
        "lead_request": _request_view(room.lead_request),
        "lineup": None if play else _lineup_view(room),
        "series": room.series.wins,
        "records": _records_view(room),
        "show": show_view(room, room.show) if room.show else None,
        "games_played": room.games_played,
        "campaign": campaign_view(room),
        "kept": room.kept,
        "key_shown": play is not None and play.key_shown,
        "closed": room.closed,
        "muted": room.muted,
        "announcements": [
            {"id": news.id, "kind": news.kind, "team": news.team, "name": news.name}
            for news in room.announcements
        ],
    }


def player_view(room: Public, person: Person) -> PlayerView:
    player: PlayerView = {
        "id": person.id,
        "name": person.name,
        "face": person.face,
        "team": person.team,
        "sides": teams.sides_of(room, person),
        "seen_key": person.seen_key,
        "pointing": room.play.pointing.get(person.id) if room.play else None,
        "guest": person.guest,
    }
    if person.admitted:
        player["admitted"] = True
    return player


def _seat_view(seat: Seat, suggested: str | None) -> SeatView:
    return {
        "player": seat.holder,
        "has_pin": seat.has_pin,
        "locked_until": seat.locked_until,
        "request": _request_view(seat.request),
        "suggested": suggested,
        "offered": seat.offered,
    }


def _request_view(request: Request | None) -> RequestView | None:
    return {"name": request.name, "deadline": request.deadline} if request else None


def _lineup_view(room: Public) -> LineupView:
    lone = teams.lone_operative(room)
    return {"without_guessers": teams.without_guessers(room), "lone": lone.id if lone else None}


def _records_view(room: Public) -> RecordsView:
    records, layout = room.series.records, room.settings.layout
    return {
        "fewest_clues": records.get(record_key("fewest_clues", layout)),
        "best_score": records.get(record_key("best_score", layout)),
    }


def _clock_view(clock: Clock) -> ClockView:
    return {"length": clock.length, "left": clock.left, "deadline": clock.deadline, "paused": clock.paused}

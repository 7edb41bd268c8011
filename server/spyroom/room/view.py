"""What everybody sees. It is built from `Public`, which has no key to leak."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from spyroom.cards import Team
from spyroom.games.party.views import PartyView, party_view
from spyroom.games.teams.campaign import CampaignView, campaign_view
from spyroom.games.teams.clock import Clock
from spyroom.games.teams.rules.modes import GAMES, ModeName
from spyroom.games.teams.views import GameView, game_view
from spyroom.room.cards.views import DealView, deal_view
from spyroom.room.door.views import ComebackView, RequestView, comeback_views, request_view
from spyroom.room.people import rotation
from spyroom.room.people.views import LineupView, PlayerView, SeatView, lineup_view, player_view, seat_view
from spyroom.room.settings.views import ModeView, SettingsView, mode_view, settings_view
from spyroom.room.shows.views import EveningView, ShowView, evening_view, show_view
from spyroom.room.state.announcements import Announcement, Kind
from spyroom.room.state.presets import PRESETS, PresetName
from spyroom.room.state.public import Phase, Public
from spyroom.room.state.series import record_key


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
    """`by` is the name of the player who did it, or on whose phone it was done. `was` is an old name."""

    id: int
    kind: Kind
    team: Team | None
    name: str | None
    by: NotRequired[str]
    was: NotRequired[str]


class PublicView(TypedDict):
    step: int
    phase: Phase
    game: GameView | None
    party: PartyView | None
    clock: ClockView | None
    undo: tuple[Team, ...] | None
    settings: SettingsView
    own_words: int
    photos: int
    aside: NotRequired[int]
    presets: tuple[PresetName, ...]
    preset: PresetName
    deal: DealView
    modes: tuple[ModeName, ...]
    mode: ModeView
    players: list[PlayerView]
    seats: dict[Team, SeatView]
    next_spymasters: dict[Team, str]
    lead: str | None
    lead_request: RequestView | None
    comebacks: list[ComebackView]
    lineup: LineupView | None
    series: dict[Team, int]
    records: RecordsView
    show: ShowView | None
    games_played: int
    evening: EveningView | None
    campaign: CampaignView
    kept: str | None
    key_shown: bool
    private: bool
    invitations: int
    closed: bool
    muted: bool
    announcements: list[AnnouncementView]


def public_view(public: Public) -> PublicView:
    play, suggested = public.play, rotation.suggested(public)
    view: PublicView = {
        "step": public.step,
        "phase": public.phase,
        "game": game_view(public, play) if play else None,
        "party": party_view(public, public.party) if public.party else None,
        "clock": _clock_view(play.clock) if play and play.clock else None,
        "undo": play.undo.agreed if play and play.undo else None,
        "settings": settings_view(public.settings),
        "own_words": public.own_words,
        "photos": public.photos,
        "presets": () if public.in_game else tuple(PRESETS),
        "preset": public.settings.preset,
        "deal": deal_view(public),
        "modes": tuple(GAMES),
        "mode": mode_view(public.settings.mode, choosing=not public.in_game),
        "players": [player_view(public, person) for person in public.players],
        "seats": {team: seat_view(public, team, suggested.get(team)) for team in public.seats},
        "next_spymasters": rotation.next_spymasters(public),
        "lead": public.lead,
        "lead_request": request_view(public.request("lead")),
        "comebacks": comeback_views(public),
        "lineup": None if public.in_game else lineup_view(public),
        "series": public.scores.series.wins,
        "records": _records_view(public),
        "show": show_view(public, public.show) if public.show else None,
        "games_played": public.games_played,
        "evening": evening_view(public) if public.between_games else None,
        "campaign": campaign_view(public),
        "kept": public.name,
        "key_shown": play is not None and play.key_shown,
        "private": public.private,
        "invitations": public.invitations,
        "closed": public.closed,
        "muted": public.muted,
        "announcements": [_announcement_view(news) for news in public.announcements],
    }
    if public.aside:
        view["aside"] = len(public.aside)
    return view


def _announcement_view(news: Announcement) -> AnnouncementView:
    told: AnnouncementView = {"id": news.id, "kind": news.kind, "team": news.team, "name": news.name}
    if news.by:
        told["by"] = news.by
    if news.was:
        told["was"] = news.was
    return told


def _records_view(public: Public) -> RecordsView:
    records, layout = public.scores.series.records, public.settings.layout
    return {
        "fewest_clues": records.get(record_key("fewest_clues", layout)),
        "best_score": records.get(record_key("best_score", layout)),
    }


def _clock_view(clock: Clock) -> ClockView:
    return {"length": clock.length, "left": clock.left, "deadline": clock.deadline, "paused": clock.paused}

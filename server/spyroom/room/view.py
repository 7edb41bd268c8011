"""What each audience sees. Every field is named, here or by a game, so nothing is sent by itself."""

from typing import NotRequired

from typing_extensions import TypedDict

from spyroom.cards import Team
from spyroom.room.authority.actors import Actor
from spyroom.room.authority.powers import powers
from spyroom.room.cards.views import DealView, deal_view
from spyroom.room.door.views import (
    ComebackView,
    KnockView,
    RequestView,
    comeback_views,
    knock_views,
    request_view,
)
from spyroom.room.people import rotation
from spyroom.room.people.teacher_views import TeacherFields, teacher_view
from spyroom.room.people.views import LineupView, PlayerView, SeatView, lineup_view, player_view, seat_view
from spyroom.room.settings.views import ModeView, SettingsView, mode_view, nearest_preset, settings_view
from spyroom.room.shows.views import EveningView, ShowView, evening_view, show_view
from spyroom.room.state.announcements import Announcement, Kind
from spyroom.room.state.game import Audience, Games, with_fields
from spyroom.room.state.listed import ModeName, Phase, PresetName
from spyroom.room.state.public import Public
from spyroom.room.state.room import Room


class AnnouncementView(TypedDict):
    """`by` is the name of the player who did it, or on whose phone it was done. `was` is an old name.

    `at` is in the server's seconds since 1970, and `step` was the room's then. Both are 0 if unknown."""

    id: int
    at: int
    step: int
    kind: Kind
    team: Team | None
    name: str | None
    by: NotRequired[str]
    was: NotRequired[str]


class PublicView(TypedDict):
    step: int
    phase: Phase
    settings: SettingsView
    own_words: int
    own_backs: int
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
    show: ShowView | None
    games_played: int
    evening: EveningView | None
    kept: str | None
    private: bool
    invitations: int
    closed: bool
    muted: bool
    announcements: list[AnnouncementView]


class View(PublicView, TeacherFields):
    """A room as one audience sees it."""

    code: str
    revision: int
    knocks: list[KnockView]


def view(room: Room, audience: Audience, games: Games, public: PublicView | None = None) -> View:
    """`public` is this room's, for a caller who needs it for several audiences."""
    public = public or public_view(room.public, games)
    knocks = knock_views(room, named=audience.reads_knocks)
    taught = teacher_view(room) if audience.knows_pupils else TeacherFields()
    seen: View = {"code": room.code, "revision": room.revision, **public, "knocks": knocks, **taught}
    return with_fields(seen, (game.secret_view(room, audience, public) for game in games.all))


def audience_of(room: Room, actor: Actor) -> Audience:
    public = room.public
    secret = room.secret.play
    coded = public.settings.code_names
    has_hand = actor.person is not None and public.has_hand(actor.person)
    has_secret = has_hand or (secret and actor.id and secret.is_kept_for(actor.id))
    return Audience(
        seat=actor.seat,
        reads_knocks=bool(room.access.askers) and not coded and "answer_knock" in powers(public, actor),
        knows_pupils=coded and actor.role == "operative" and actor.id == public.trusted_lead,
        person=actor.id if has_secret else None,
        teaches=actor.id is not None and actor.id == public.teacher and not has_hand,
    )


def public_view(public: Public, games: Games) -> PublicView:
    """It is built from `Public`, which has no key to leak."""
    suggested = rotation.suggested(public)
    seen: PublicView = {
        "step": public.step,
        "phase": public.phase,
        "settings": settings_view(public.settings, games),
        "own_words": public.own_words,
        "own_backs": public.own_backs,
        "photos": public.photos,
        "presets": () if public.in_game else tuple(games.presets),
        "preset": nearest_preset(public.settings, games),
        "deal": deal_view(public),
        "modes": tuple(games.modes),
        "mode": mode_view(games, public.mode.name, choosing=not public.in_game),
        "players": [player_view(public, person) for person in public.players],
        "seats": {team: seat_view(public, team, suggested.get(team)) for team in public.seats},
        "next_spymasters": rotation.next_spymasters(public),
        "lead": public.lead,
        "lead_request": request_view(public.request("lead")),
        "comebacks": comeback_views(public),
        "lineup": None if public.in_game else lineup_view(public, games),
        "series": public.scores.series.wins,
        "show": show_view(public, public.show) if public.show else None,
        "games_played": public.games_played,
        "evening": evening_view(public) if public.between_games else None,
        "kept": public.name,
        "private": public.private,
        "invitations": public.invitations,
        "closed": public.closed,
        "muted": public.muted,
        "announcements": [_announcement_view(news) for news in public.announcements],
    }
    if public.aside:
        seen["aside"] = len(public.aside)
    return with_fields(seen, (game.public_view(public) for game in games.all))


def _announcement_view(news: Announcement) -> AnnouncementView:
    told: AnnouncementView = {
        "id": news.id,
        "at": news.at,
        "step": news.step,
        "kind": news.kind,
        "team": news.team,
        "name": news.name,
    }
    if news.by:
        told["by"] = news.by
    if news.was:
        told["was"] = news.was
    return told

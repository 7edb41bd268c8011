"""The players and the seats, as everybody sees them."""

from collections.abc import Mapping
from typing import NotRequired

from typing_extensions import TypedDict

from spyroom.cards import Team
from spyroom.room.door.views import RequestView, request_view
from spyroom.room.people import rotation, teams
from spyroom.room.people.state import Person, PlaysFor
from spyroom.room.record.state import Known
from spyroom.room.state.game import Games
from spyroom.room.state.listed import ModeName
from spyroom.room.state.public import Public
from spyroom.values import replace


class FaceView(TypedDict):
    name: str
    face: int


def face_view(person: Person | Known) -> FaceView:
    return {"name": person.name, "face": person.face}


class PlayerView(TypedDict):
    """`needs_pin` marks a guest who must choose one before a deal in which they are spymaster."""

    id: str
    name: str
    face: int
    team: PlaysFor
    table: int | None
    sides: tuple[Team, ...]
    seen_key: bool
    pointing: int | None
    hunch: tuple[int, ...]
    guest: bool
    needs_pin: NotRequired[bool]
    code_name: NotRequired[bool]


class SeatView(TypedDict):
    player: str | None
    has_pin: bool
    locked_until: float | None
    request: RequestView | None
    suggested: str | None
    offered: str | None


class GuessersView(TypedDict):
    """The teams that have nobody to guess, and the lone operative who will guess for both."""

    without_guessers: list[Team]
    lone: str | None


class LineupView(GuessersView):
    """`next` is as it will be once the `next_spymasters` sit. `phones` counts who can answer on their own.

    `modes` are those for which there are the people, and `ready` is whether the chosen one is."""

    next: GuessersView
    phones: int
    modes: list[ModeName]
    ready: bool


def player_view(public: Public, person: Person) -> PlayerView:
    player: PlayerView = {
        "id": person.id,
        "name": person.name,
        "face": person.face,
        "team": person.team,
        "table": person.table,
        "sides": teams.sides_of(public, person),
        "seen_key": person.seen_key,
        "pointing": public.play.pointer_of(person.id) if public.play else None,
        "hunch": public.play.hunch_of(person.id) if public.play and not person.saw else (),
        "guest": person.guest,
    }
    if public.needs_pin(person):
        player["needs_pin"] = True
    if person.code_name:
        player["code_name"] = True
    return player


def seat_view(public: Public, team: Team, suggested: str | None) -> SeatView:
    seat = public.seats[team]
    return {
        "player": seat.holder,
        "has_pin": seat.has_pin,
        "locked_until": seat.locked_until,
        "request": request_view(public.request("seat", team)),
        "suggested": suggested,
        "offered": seat.offered,
    }


def lineup_view(public: Public, games: Games) -> LineupView:
    modes = _modes_with_people(public, games)
    return {
        **_guessers_view(public, public.holders),
        "next": _guessers_view(public, rotation.next_spymasters(public)),
        "phones": len(public.with_phones),
        "modes": modes,
        "ready": public.mode.name in modes,
    }


def _modes_with_people(public: Public, games: Games) -> list[str]:
    tried = (replace(public, settings=replace(public.settings, mode=mode)) for mode in games.modes.values())
    return [each.mode.name for each in tried if games.of(each).may_start(each)]


def _guessers_view(public: Public, spymasters: Mapping[Team, str]) -> GuessersView:
    lone = teams.lone_operative(public, spymasters)
    return {"without_guessers": teams.without_guessers(public, spymasters), "lone": lone.id if lone else None}

"""What a room remembers: its games, its evenings and a class's report."""

import asyncio
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response

from spyroom.games import GAMES
from spyroom.games.party.report import Report
from spyroom.games.party.report_csv import as_csv
from spyroom.games.party.round_views import CluesView, clues_view
from spyroom.refusal import Refusal
from spyroom.room.amends import evenings
from spyroom.room.record.evening_views import EveningsView, KnownPeople, evenings_view, people_view
from spyroom.room.record.game_views import GamesView, games_view
from spyroom.room.record.totals import Totals
from spyroom.service.records import GAMES_AT_ONCE
from spyroom.web.callers import Code, Commanding, Looking
from spyroom.web.refusals import JsonResponse
from spyroom.web.schema import MAY_HAVE_TOKEN, NEEDS_TOKEN

MOST_EVENINGS = 1000
SPREADSHEETS = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}

router = APIRouter()


@router.get("/api/rooms/{code}/games", response_model=GamesView, openapi_extra=MAY_HAVE_TOKEN)
async def list_games(
    call: Looking,
    code: Code,
    number: Annotated[int | None, Query(description="Only this game")] = None,
    before: Annotated[int | None, Query(description="Only games with a lower number")] = None,
    limit: Annotated[int, Query(ge=1, le=GAMES_AT_ONCE, description="At most so many")] = GAMES_AT_ONCE,
) -> Response:
    """The newest 50 finished games, and this evening's standings."""
    room = await call.enter_room(code)
    games = await call.service.records.games(room, before=before, only=number, limit=limit)
    return JsonResponse(games_view(room, games, GAMES))


@router.get("/api/rooms/{code}/clues", response_model=CluesView, openapi_extra=MAY_HAVE_TOKEN)
async def list_clues(call: Looking, code: Code) -> Response:
    """The clues that have been revealed in the party game that has been dealt, the newest first."""
    return JsonResponse(clues_view((await call.enter_room(code)).public))


@router.get("/api/rooms/{code}/evenings", response_model=EveningsView, openapi_extra=MAY_HAVE_TOKEN)
async def list_evenings(
    call: Looking,
    code: Code,
    before: Annotated[int | None, Query(description="Only evenings with a lower number")] = None,
    limit: Annotated[int | None, Query(ge=0, le=MOST_EVENINGS, description="At most so many")] = None,
    totals: Annotated[
        Literal["all", "remembered", "none"], Query(description="Whose results are added up")
    ] = "all",
) -> Response:
    """The evenings, the newest first, and what all of them add up to."""
    room = await call.enter_room(code)
    records = call.service.records
    listed = await records.evenings(room, before=before, limit=limit)
    ever = Totals()
    if totals != "none":
        ended = await records.totals(room)
        ever = (ended if totals == "all" else ended.among(room.public.people)).with_evening(
            room.public.tonight
        )
    return JsonResponse(evenings_view(room.public, listed, ever))


@router.delete("/api/rooms/{code}/evenings/{number}", status_code=204, openapi_extra=NEEDS_TOKEN)
async def delete_evening(call: Commanding, code: Code, number: int) -> None:
    """For a host: its games, standings, awards and report go for good, and whoever was in no other."""
    room = await call.enter_as_member(code, "supervise")
    await call.service.rooms.change(room.code, evenings.delete, call.token, number)


@router.get("/api/rooms/{code}/people", openapi_extra=NEEDS_TOKEN)
async def list_people(call: Looking, code: Code) -> KnownPeople:
    """For a host or a teacher: everybody whom the room remembers, whether or not they are here."""
    return people_view((await call.enter_as_member(code, "amend")).public)


@router.get(
    "/api/rooms/{code}/report",
    response_model=Report,
    responses={200: {"content": {kind: {} for kind in SPREADSHEETS.values()}}},
    openapi_extra=NEEDS_TOKEN,
)
async def read_report(
    call: Looking,
    code: Code,
    evening: Annotated[int | None, Query(description="An earlier one")] = None,
    term: Annotated[int | None, Query(description="This evening, and all that share a pupil with it")] = None,
    shape: Annotated[Literal["json", "csv", "xlsx"], Query(alias="format")] = "json",
) -> Response:
    """For a host, or a lead whom a host has named: the hard words, and each pupil's clues and finds."""
    room = await call.enter_as_member(code, "read_report")
    if term is not None and evening is not None:
        raise Refusal("invalid", "shape.field", field="term", problem="It cannot go with evening")
    report = await call.service.records.report(
        room, evening if term is None else term, is_term=term is not None
    )
    if shape == "json":
        return JsonResponse(report)
    body = await asyncio.to_thread(as_csv if shape == "csv" else _as_workbook, report, call.language)
    saved_as = f'attachment; filename="spyroom-{room.code}-{report["evening"]}.{shape}"'
    return Response(body, 200, {"content-disposition": saved_as}, SPREADSHEETS[shape])


def _as_workbook(report: Report, language: str) -> bytes:
    # Its library is slow to load, and only a class needs it.
    from spyroom.games.party.report_workbook import as_workbook

    return as_workbook(report, language)

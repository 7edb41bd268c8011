"""What a room remembers: its games, its evenings and a class's report."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response

from spyroom.encoding import to_json
from spyroom.room.authority import powers
from spyroom.room.authority.actors import identify_member
from spyroom.room.school.report import Report, as_csv
from spyroom.room.views.evenings import EveningsView, evenings_view
from spyroom.room.views.games import GamesView, games_view
from spyroom.web import api
from spyroom.web.api import Code
from spyroom.web.entrance import bearer, enter_room
from spyroom.web.refusals import language_of
from spyroom.web.schema import MAY_HAVE_TOKEN, NEEDS_TOKEN
from spyroom.web.site import site_of

router = APIRouter(responses=api.router.responses)


@router.get("/api/rooms/{code}/games", response_model=GamesView, openapi_extra=MAY_HAVE_TOKEN)
async def list_games(
    request: Request,
    code: Code,
    number: Annotated[int | None, Query(description="Only this game")] = None,
    before: Annotated[int | None, Query(description="Only games with a lower number")] = None,
) -> Response:
    """The newest 50 finished games, and this evening's standings."""
    room = await enter_room(request, code, bearer(request))
    games = await site_of(request).service.records.games(room, before=before, only=number)
    return Response(to_json(games_view(room, games)), media_type="application/json")


@router.get("/api/rooms/{code}/evenings", response_model=EveningsView, openapi_extra=MAY_HAVE_TOKEN)
async def list_evenings(request: Request, code: Code) -> Response:
    """Every evening, the newest first, and what they add up to."""
    room = await enter_room(request, code, bearer(request))
    past = await site_of(request).service.records.evenings(room)
    return Response(to_json(evenings_view(room.public, past)), media_type="application/json")


@router.get(
    "/api/rooms/{code}/report",
    response_model=Report,
    responses={200: {"content": {"text/csv": {}}}},
    openapi_extra=NEEDS_TOKEN,
)
async def read_report(
    request: Request,
    code: Code,
    evening: Annotated[int | None, Query(description="An earlier one")] = None,
    shape: Annotated[Literal["json", "csv"], Query(alias="format")] = "json",
) -> Response:
    """For a host, or a lead whom a host has named: the hard words, and each pupil's clues and finds."""
    token = bearer(request)
    room = await enter_room(request, code, token)
    powers.expect(room.public, identify_member(room, token), "read_report")
    report = await site_of(request).service.records.report(room, evening)
    if shape == "json":
        return Response(to_json(report), media_type="application/json")
    saved_as = f'attachment; filename="spyroom-{room.code}-{report["evening"]}.csv"'
    return Response(as_csv(report, language_of(request)), 200, {"content-disposition": saved_as}, "text/csv")

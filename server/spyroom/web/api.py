"""The HTTP routes. They parse their own bodies, since a token is tested before a shape."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Path, Query, Request, Response
from pydantic import TypeAdapter

from spyroom.encoding import to_json
from spyroom.room.authority import powers
from spyroom.room.authority.actors import PASSER_BY, Actor, identify, identify_member, recognise
from spyroom.room.commands import AnyCommand
from spyroom.room.state.credentials import Digest
from spyroom.room.state.room import Room
from spyroom.room.views import View, view
from spyroom.room.views.campaign import MissionView, mission_views
from spyroom.room.views.secrets import Audience
from spyroom.room.views.you import you
from spyroom.service.screens import Screen
from spyroom.service.service import Service
from spyroom.web import messages
from spyroom.web.bodies import parse, read_body, while_wanted
from spyroom.web.entrance import bearer, enter_room
from spyroom.web.rates import Action, address_of
from spyroom.web.refusals import Refused, language_of
from spyroom.web.schema import FILE_BODY, MAY_HAVE_TOKEN, NEEDS_TOKEN, takes
from spyroom.web.site import site_of
from spyroom.words.reader import read_list

POLL_SECONDS = 25

_REFUSED: dict[str, Any] = {"model": Refused, "description": "Refused, and nothing changed"}
router = APIRouter(responses={"4XX": _REFUSED, 503: _REFUSED})

Code = Annotated[str, Path(description="The room's code, in any case")]

_NEW_ROOM = TypeAdapter(messages.NewRoom)
_CLUE_CHECK = TypeAdapter(messages.ClueCheck)


@router.post("/api/rooms", status_code=201, openapi_extra=takes(messages.NewRoom, required=False))
async def create_room(request: Request) -> messages.RoomCreated:
    """Open a room. The token makes its holder the host."""
    service = counted(request, "new_room")
    body = parse(_NEW_ROOM, await read_body(request))
    async with while_wanted(request):
        code, token = await service.create(body.settings or {}, address_of(request))
    return {"code": code, "token": token}


@router.get("/api/rooms/{code}", response_model=View, openapi_extra=MAY_HAVE_TOKEN)
async def get_view(
    request: Request,
    code: Code,
    after: Annotated[int | None, Query(description="Wait up to 25 s for a newer revision than this")] = None,
    wait: Annotated[
        int, Query(ge=0, le=POLL_SECONDS, description="Wait only so many seconds")
    ] = POLL_SECONDS,
) -> Response:
    """The caller's view."""
    token, service = bearer(request), site_of(request).service
    room = await enter_room(request, code, token)
    if after is None or service.hub.revision_shown(room) > after:
        return _view_response(request, room, identify(room, token), token)
    with service.hub.watching(room, token, address_of(request)) as screen:
        async with while_wanted(request):
            room = await _wait_for_news(service, room, screen, after, wait)
    response = _view_response(request, room, identify(room, screen.token), screen.token)
    response.headers.update({"spyroom-token": screen.given} if screen.given else {})
    return response


@router.post("/api/rooms/{code}/commands", response_model=View, openapi_extra=takes(AnyCommand) | NEEDS_TOKEN)
async def send_command(request: Request, code: Code) -> Response:
    """Make a move or run the table. The answer is the caller's new view."""
    token, service = bearer(request), counted(request, "command")
    room = await enter_room(request, code, token)
    identify_member(room, token)
    command = parse(messages.COMMAND, await read_body(request))
    if command.words_brought:
        counted(request, "upload")
    room = await service.command(room.code, token, command)
    return _view_response(request, room, recognise(room, token) or PASSER_BY, token)


@router.post("/api/rooms/{code}/clue-check", openapi_extra=takes(messages.ClueCheck) | NEEDS_TOKEN)
async def check_clue(request: Request, code: Code) -> messages.ClueVerdict:
    """What the referee would say of this clue. For spymasters and whoever has a hand; changes nothing."""
    token, service = bearer(request), counted(request, "command")
    room = await enter_room(request, code, token)
    actor = identify_member(room, token)
    body = parse(_CLUE_CHECK, await read_body(request))
    if not (actor.person and room.public.has_hand(actor.person)):
        actor.expect_seat()
    verdict = await service.check_clue(room, body.word)
    reason = verdict.reason.say(language_of(request))
    return {"verdict": verdict.verdict, "reason": reason, "visible": verdict.visible}


@router.get("/api/rooms/{code}/words", openapi_extra=NEEDS_TOKEN)
async def get_own_words(request: Request, code: Code) -> messages.OwnWords:
    """The table's own list, for the table to edit."""
    token = bearer(request)
    room = await enter_room(request, code, token)
    powers.expect(room.public, identify_member(room, token), "run")
    return {"words": room.secret.own_list.words}


@router.get("/api/rooms/{code}/lists", response_model=messages.SavedLists, openapi_extra=NEEDS_TOKEN)
async def get_saved_lists(request: Request, code: Code) -> Response:
    """The lists that were saved or used in this room, and those that were replaced, for the table."""
    token = bearer(request)
    room = await enter_room(request, code, token)
    powers.expect(room.public, identify_member(room, token), "manage")
    shelf = room.secret.shelf
    lists = [{"name": name, "words": words} for name, words in shelf.saved.items()]
    replaced = [{"name": each.name, "words": each.words} for each in shelf.replaced]
    return Response(to_json({"lists": lists, "replaced": replaced}), media_type="application/json")


@router.delete("/api/rooms/{code}", status_code=204, openapi_extra=NEEDS_TOKEN)
async def delete_room(request: Request, code: Code) -> None:
    """Delete the room, with its games and photos."""
    token, service = bearer(request), counted(request, "command")
    room = await enter_room(request, code, token)
    powers.expect(room.public, identify_member(room, token), "delete_room")
    await service.rooms.delete(room.code)


@router.get("/api/missions")
async def list_missions(request: Request) -> list[MissionView]:
    """The Duet campaign. The first is open from the start."""
    return mission_views(language_of(request))


@router.get("/api/wordbanks")
async def list_wordbanks(request: Request) -> list[messages.BankInfo]:
    """The banks that a room can choose from."""
    language = language_of(request)
    return [messages.bank_info(bank, language) for bank in site_of(request).service.banks.values()]


@router.post("/api/wordlists/preview", openapi_extra=FILE_BODY)
async def preview_wordlist(
    request: Request,
    part: str | None = None,
    header: Annotated[bool | None, Query(description="Whether the first row names the columns")] = None,
    encoding: Annotated[str | None, Query(description="Such as windows-1252")] = None,
    literal: Annotated[bool, Query(description="Take each line as one entry, as it stands")] = False,
    typed: Annotated[bool, Query(description="A line is an entry, and commas separate")] = False,
    split: Annotated[str | None, Query(description="A sign to split at", max_length=10)] = None,
) -> messages.Preview:
    """What would be read from a file. With several parts, `words` is empty until `part` names one."""
    service = counted(request, "upload")
    data = await read_body(request)
    async with while_wanted(request):
        reading = partial(read_list, data, part, header, encoding, literal, typed, split)
        found = await service.previews.run(address_of(request), reading)
    return messages.preview_of(found, language_of(request))


@router.get("/healthz")
async def check_health(request: Request) -> messages.Health:
    """200 while the store answers and can save."""
    await site_of(request).service.storage.check()
    return {"status": "ok"}


def counted(request: Request, action: Action) -> Service:
    site = site_of(request)
    site.rates.count(action, address_of(request))
    return site.service


async def _wait_for_news(service: Service, room: Room, screen: Screen, after: int, seconds: float) -> Room:
    with suppress(TimeoutError):
        async with asyncio.timeout(min(seconds, POLL_SECONDS)):
            while service.hub.revision_shown(room) <= after:
                await service.next_frame(room.code, screen)
                room = await service.rooms.read(room.code)
    if room.public.private and screen.token is None:
        await service.keep_watching(room.code, screen)
    return await service.rooms.read(room.code) if screen.given else room


def _view_response(request: Request, room: Room, actor: Actor, token: Digest | None) -> Response:
    site = site_of(request)
    headers = {"spyroom-now": str(site.service.now()), "spyroom-build": site.assets.build}
    headers["spyroom-you"] = to_json(you(room, actor, token)).decode()
    body = to_json(view(room, Audience.of(room, actor)))
    return Response(body, headers=headers, media_type="application/json")

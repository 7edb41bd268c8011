"""Who is behind a request or a socket, and their way to a room."""

from typing import Annotated, Any, TypeVar

from fastapi import Depends, Path, Request
from starlette.requests import HTTPConnection

from spyroom.refusal import Refusal
from spyroom.room.authority import powers
from spyroom.room.authority.actors import identify, identify_member, insider
from spyroom.room.door.codes import read_code
from spyroom.room.state.credentials import digest
from spyroom.room.state.fields import Message
from spyroom.room.state.room import Room
from spyroom.service.service import Service
from spyroom.web.bodies import parse, read_body
from spyroom.web.rates import Action, address_of
from spyroom.web.refusals import language_of
from spyroom.web.site import Site

Sent = TypeVar("Sent", bound=Message)


class Caller:
    def __init__(self, connection: HTTPConnection, token: str | None) -> None:
        self.site: Site = connection.scope["spyroom.site"]
        self.service: Service = self.site.service
        self.address = address_of(connection)
        self.language = language_of(connection)
        self.token = None if token is None else digest(token)
        self._by_socket = connection.scope["type"] == "websocket"

    def count(self, action: Action) -> None:
        self.site.rates.count(action, self.address)

    async def enter_room(self, typed: str) -> Room:
        """Every way to learn anything of a room leads through here."""
        room = await self.find_room(typed)
        if room.public.private:
            identify(room, self.token)
        return room

    async def enter_as_member(self, typed: str, power: powers.Power | None = None) -> Room:
        room = await self.enter_room(typed)
        actor = identify_member(room, self.token)
        if power:
            powers.expect(room.public, actor, power)
        return room

    async def find_room(self, typed: str) -> Room:
        """For the routes at the door, whose rules decide who gets in."""
        try:
            room = await self.service.visit(read_code(typed), self.token)
        except Refusal as refusal:
            if refusal.code == "no_room":
                self.site.rates.count_wrong_code(self.address, typed, by_socket=self._by_socket)
            raise
        # Whoever is trying codes learns nothing from a hit, while players behind the same address play on.
        if insider(room, self.token) is None:
            self.site.rates.check("wrong_code", self.address)
        return room


class Call(Caller):
    """A request. Routes parse their own bodies, since a token is tested before a shape."""

    def __init__(self, request: Request) -> None:
        self.bearer = _bearer(request)
        self.request = request
        super().__init__(request, self.bearer)

    async def sent(self, shape: type[Sent]) -> Sent:
        return parse(shape.model_validate_json, await read_body(self.request))


def _bearer(request: Request) -> str | None:
    header = request.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def counted(action: Action | None) -> Any:
    """For a route's `Call`, which counts towards this rate limit."""

    async def calling(request: Request) -> Call:
        call = Call(request)
        if action:
            call.count(action)
        return call

    return Depends(calling)


Looking = Annotated[Call, counted(None)]
Joining = Annotated[Call, counted("join")]
Commanding = Annotated[Call, counted("command")]
Code = Annotated[str, Path(description="The room's code, in any case")]

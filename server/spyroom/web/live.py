"""The socket: views come down it and commands go up."""

import asyncio
import re
from contextlib import suppress

from pydantic import TypeAdapter
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from spyroom.encoding import to_json
from spyroom.refusal import Refusal
from spyroom.room.actors import identify_member
from spyroom.room.credentials import digest
from spyroom.service.screens import News, Screen
from spyroom.web.bodies import check, parse
from spyroom.web.entrance import find_room
from spyroom.web.messages import COMMAND, DoneFrame, Envelope, Hello, Order, RefusedFrame
from spyroom.web.rates import address_of
from spyroom.web.refusals import STATUS, first_known, language_of, problem
from spyroom.web.site import site_of

HELLO_SECONDS = 5
NO_HELLO = 4408
COMMANDS_IN_A_ROW = 4

_PATH = re.compile("/api/rooms/([^/]+)/live")
_HELLO = TypeAdapter(Hello)
_ORDER = TypeAdapter(Order)
_ENVELOPE = TypeAdapter(Envelope)
# A send raises RuntimeError once we have closed the socket, and OSError once the other end has.
_GONE = (WebSocketDisconnect, RuntimeError, OSError)


async def serve(scope: Scope, receive: Receive, send: Send) -> None:
    socket = WebSocket(scope, receive, send)
    path = _PATH.fullmatch(scope["path"].removeprefix(scope["root_path"]))
    if path is None:
        return await socket.close()
    # Accepted first, since a browser is told a close code only after the handshake.
    await socket.accept()
    try:
        await _attend(socket, send, path[1])
    except Refusal as refusal:
        await _close(socket, refusal)
    except (WebSocketDisconnect, TimeoutError):
        pass


async def _attend(socket: WebSocket, send: Send, code: str) -> None:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            hello = parse(_HELLO, await _receive(socket))
    except TimeoutError:
        with suppress(*_GONE):
            await socket.close(NO_HELLO)
        return
    token = None if hello.token is None else digest(hello.token)
    language = first_known(hello.language) if hello.language else language_of(socket)
    room = await find_room(socket, code, token)
    code = room.code

    async def write(news: News) -> None:
        if isinstance(news, Refusal):
            return await _close(socket, news)
        try:  # noqa: SIM105
            await send({"type": "websocket.send", "text": news})
        except _GONE:
            pass

    async with asyncio.timeout(None) as patience:
        with site_of(socket).service.hub.watching(room, token, write) as screen:
            del room, hello
            screen.drop = lambda: patience.reschedule(0)
            await _take_commands(socket, code, screen, language)


async def _take_commands(socket: WebSocket, code: str, screen: Screen, language: str) -> None:
    site, address = site_of(socket), address_of(socket)

    async def obey(message: str | bytes) -> DoneFrame | RefusedFrame:
        request_id = None
        try:
            try:
                order = parse(_ORDER, message)
            except Refusal:
                envelope = parse(_ENVELOPE, message)
                request_id = envelope.id
                site.rates.count("command", address)
                identify_member(await site.service.rooms.read(code), screen.token)
                # The same fault, named from the command as it is over HTTP.
                check(COMMAND, envelope.command)
                raise
            request_id, command = order.id, order.command
            site.rates.count("command", address)
            if command.brings_words:
                site.rates.count("upload", address)
            room = await site.service.command(code, screen.token, command)
        except Refusal as refusal:
            return {"type": "refused", "id": request_id, "error": problem(refusal, language)}
        return {"type": "done", "id": request_id, "revision": room.revision}

    # Messages that came in one burst would otherwise all be obeyed before any other room's.
    while True:
        for _ in range(COMMANDS_IN_A_ROW):
            await screen.write(to_json(await obey(await _receive(socket))).decode())
        await asyncio.sleep(0)


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


async def _close(socket: WebSocket, refusal: Refusal) -> None:
    with suppress(*_GONE):
        await socket.close(4000 + STATUS[refusal.code], refusal.code)

"""The socket: views come down it and commands go up."""

import asyncio
import re
from contextlib import suppress

from pydantic import TypeAdapter
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from spyroom.encoding import to_json
from spyroom.refusal import Refusal
from spyroom.room.authority.actors import identify_member
from spyroom.room.state.credentials import Digest, digest
from spyroom.service.screens import Screen
from spyroom.service.service import Service
from spyroom.web.bodies import check, parse
from spyroom.web.entrance import enter_room
from spyroom.web.messages import COMMAND, DoneFrame, Hello, Order, RefusedFrame
from spyroom.web.rates import address_of
from spyroom.web.refusals import STATUS, first_known, language_of, problem
from spyroom.web.site import Site, site_of

HELLO_SECONDS = 5
NO_HELLO = 4408

_PATH = re.compile("/api/rooms/([^/]+)/live")
_HELLO = TypeAdapter(Hello)
_ORDER = TypeAdapter(Order)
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
        await _attend(socket, path[1])
    except Refusal as refusal:
        await _close(socket, refusal)
    except (WebSocketDisconnect, TimeoutError):
        pass


async def _attend(socket: WebSocket, code: str) -> None:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            hello = parse(_HELLO, await _receive(socket))
    except TimeoutError:
        with suppress(*_GONE):
            await socket.close(NO_HELLO)
        return
    token = None if hello.token is None else digest(hello.token)
    language = first_known(hello.language) if hello.language else language_of(socket)
    code, address = (await enter_room(socket, code, token)).code, address_of(socket)
    site = site_of(socket)
    async with asyncio.timeout(None) as patience:
        with site.service.hub.watching(await site.service.rooms.peek(code), token, address) as screen:
            screen.drop = lambda: patience.reschedule(0)
            relay = asyncio.create_task(_relay(socket, site.service, code, screen))
            try:
                while True:
                    answer = await _obey(site, address, code, token, await _receive(socket), language)
                    with suppress(*_GONE):
                        await socket.send_text(to_json(answer).decode())
            finally:
                relay.cancel()


async def _relay(socket: WebSocket, service: Service, code: str, screen: Screen) -> None:
    try:
        while True:
            await socket.send_text(await service.next_frame(code, screen))
    except Refusal as refusal:
        await _close(socket, refusal)
    except _GONE:
        pass


async def _obey(
    site: Site, address: str, code: str, token: Digest | None, message: str | bytes, language: str
) -> DoneFrame | RefusedFrame:
    request_id = None
    try:
        order = parse(_ORDER, message)
        request_id = order.id
        site.rates.count("command", address)
        identify_member(await site.service.rooms.peek(code), token)
        command = check(COMMAND, order.command)
        if command.words_brought:
            site.rates.count("upload", address)
        room = await site.service.command(code, token, command)
    except Refusal as refusal:
        # Messages that came in one burst would otherwise all be refused before any other room's are read.
        await asyncio.sleep(0)
        return {"type": "refused", "id": request_id, "error": problem(refusal, language)}
    return {"type": "done", "id": request_id, "revision": room.revision}


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


async def _close(socket: WebSocket, refusal: Refusal) -> None:
    with suppress(*_GONE):
        await socket.close(4000 + STATUS[refusal.code], refusal.code)

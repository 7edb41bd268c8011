"""The socket, in plain ASGI: views come down it and commands go up."""

import asyncio
import re
from contextlib import suppress

from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send

from spyroom.encoding import to_json
from spyroom.refusal import Refusal
from spyroom.room.authority.actors import identify_member
from spyroom.service.screens import Screen
from spyroom.service.service import Service
from spyroom.web.bodies import check, parse
from spyroom.web.callers import Caller
from spyroom.web.messages import COMMAND, DoneFrame, Hello, Order, RefusedFrame
from spyroom.web.refusals import STATUS, first_known, problem

HELLO_SECONDS = 5
NO_HELLO = 4408

_PATH = re.compile("/api/rooms/([^/]+)/live")
# A send raises RuntimeError once we have closed the socket, and OSError once the other end has.
_GONE = (RuntimeError, OSError)


async def serve(scope: Scope, receive: Receive, send: Send) -> None:
    path = _PATH.fullmatch(scope["path"].removeprefix(scope["root_path"]))
    if path is None:
        return await send({"type": "websocket.close"})
    with suppress(ConnectionError, TimeoutError):
        await _receive(receive)
        # Accepted first, since a browser is told a close code only after the handshake.
        await send({"type": "websocket.accept"})
        try:
            await _attend(HTTPConnection(scope), receive, send, path[1])
        except Refusal as refusal:
            await _turn_away(send, refusal)


async def _attend(connection: HTTPConnection, receive: Receive, send: Send, code: str) -> None:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            hello = parse(Hello.model_validate_json, await _receive(receive))
    except TimeoutError:
        return await _close(send, NO_HELLO)
    caller = Caller(connection, hello.token)
    caller.language = first_known(hello.language) if hello.language else caller.language
    code = (await caller.enter_room(code)).code
    service = caller.service
    async with asyncio.timeout(None) as patience:
        with service.hub.watching(
            await service.rooms.peek(code), caller.token, caller.address, watching=hello.watching
        ) as screen:
            screen.takes_patches = hello.patches
            screen.drop = lambda: patience.reschedule(0)
            relay = asyncio.create_task(_relay(send, service, code, screen))
            try:
                while True:
                    answer = await _obey(caller, code, await _receive(receive))
                    with suppress(*_GONE):
                        await send({"type": "websocket.send", "text": to_json(answer).decode()})
            finally:
                relay.cancel()


async def _relay(send: Send, service: Service, code: str, screen: Screen) -> None:
    try:
        while True:
            await send({"type": "websocket.send", "text": await service.next_frame(code, screen)})
    except Refusal as refusal:
        await _turn_away(send, refusal)
    except _GONE:
        pass


async def _obey(caller: Caller, code: str, message: str | bytes) -> DoneFrame | RefusedFrame:
    request_id = None
    try:
        order = parse(Order.model_validate_json, message)
        request_id = order.id
        caller.count("command")
        identify_member(await caller.service.rooms.peek(code), caller.token)
        command = check(COMMAND.validate_python, order.command)
        if command.list_brought:
            caller.count("upload")
        room = await caller.service.command(code, caller.token, command)
    except Refusal as refusal:
        # Messages that came in one burst would otherwise all be refused before any other room's are read.
        await asyncio.sleep(0)
        return {"type": "refused", "id": request_id, "error": problem(refusal, caller.language)}
    return {"type": "done", "id": request_id, "revision": room.revision}


async def _receive(receive: Receive) -> str | bytes:
    message = await receive()
    if message["type"] == "websocket.disconnect":
        raise ConnectionError
    return message.get("text") or message.get("bytes") or ""


async def _turn_away(send: Send, refusal: Refusal) -> None:
    await _close(send, 4000 + STATUS[refusal.code], refusal.code)


async def _close(send: Send, status: int, reason: str = "") -> None:
    with suppress(*_GONE):
        await send({"type": "websocket.close", "code": status, "reason": reason})

"""Which hosts and origins may talk to the server, and the headers that every answer carries."""

import asyncio
import ipaddress
import re
import socket
from contextlib import suppress
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from spyroom.refusal import Refusal
from spyroom.web.refusals import refusal_response
from spyroom.web.site import Hosting

_AUTHORITY = re.compile(r"(?:([a-z0-9_.-]{1,253}?)\.?|\[([0-9a-f:.]{2,45})\])(?::[0-9]{1,5})?")
_ALWAYS = {
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
    "referrer-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
}


class Guards:
    def __init__(self, app: ASGIApp, hosting: Hosting) -> None:
        self._app = app
        self._public = _without_default_port(urlsplit(hosting.public_url or "").netloc.lower())
        self._allowed = {name_in(name.lower()) for name in hosting.allow_hosts} - {None}
        machine = socket.gethostname().lower()
        short = machine.partition(".")[0]
        self._names = {"localhost", machine, short, f"{short}.local", name_in(self._public), *self._allowed}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        refusal = self._refusal(host, headers.get("origin"))
        if scope["type"] == "websocket":
            # Here and below: a stopping server cancels what still runs, which would log a traceback each.
            with suppress(asyncio.CancelledError):
                await (send({"type": "websocket.close"}) if refusal else self._app(scope, receive, send))
            return
        answered = False

        async def send_guarded(message: Message) -> None:
            nonlocal answered
            if message["type"] == "http.response.start":
                answered = True
                answer = MutableHeaders(scope=message)
                answer.update(_ALWAYS)
                answer["content-security-policy"] = _policy([] if refusal else [host, self._public])
                answer.setdefault("cache-control", "no-store")
            await send(message)

        app = refusal_response(HTTPConnection(scope), refusal) if refusal else self._app
        try:
            await app(scope, receive, send_guarded)
        except asyncio.CancelledError:
            if not answered:
                goodbye = refusal_response(HTTPConnection(scope), Refusal("restarting", "door.restarting"))
                await goodbye(scope, receive, send_guarded)

    def _refusal(self, host: str, origin: str | None) -> Refusal | None:
        # A stranger's page can point its own name at this machine (DNS rebinding), but not an IP literal.
        name = name_in(host)
        if name is None or not (name in self._names or is_ip(name)):
            return Refusal("bad_origin", "door.bad_host", host=name or "?")
        if origin is None:
            return None
        source = _without_default_port(origin.lower().partition("://")[2])
        # A proxy that is left at its defaults sends its upstream's address as the host.
        proxied = is_ip(name) and name_in(source) in self._allowed
        if source and (proxied or source in (_without_default_port(host), self._public)):
            return None
        return Refusal("bad_origin", "door.bad_origin")


def is_ip(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True


def name_in(authority: str) -> str | None:
    match = _AUTHORITY.fullmatch(authority)
    return (match[1] or match[2]) if match else None


def _without_default_port(authority: str) -> str:
    return authority.removesuffix(":80").removesuffix(":443")


def _policy(hosts: list[str]) -> str:
    # Old browsers do not count a socket to the page's own host as 'self'.
    sockets = "".join(f" ws://{host} wss://{host}" for host in hosts if host and "[" not in host)
    return (
        f"default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; "
        f"connect-src 'self'{sockets}; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    )

"""Limits on a connection before it has made a request, which uvicorn has no settings for."""

import asyncio
import sys

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

MAX_HEAD = 65_536
HEAD_SECONDS = 10
MAX_CONNECTIONS = 500 if sys.platform == "win32" else None
"""Windows' `select` fails on more than 512 sockets, and that would end the event loop."""


class _Parser(h11.Connection):
    def next_event(self) -> h11.Event | type[h11.NEED_DATA] | type[h11.PAUSED]:
        # By itself h11 measures only a head that arrives in pieces.
        event = super().next_event()
        if isinstance(event, h11.Request):
            lines = sum(len(name) + len(value) + len(": \r\n") for name, value in event.headers)
            if len(event.target) + lines > MAX_HEAD:
                raise h11.RemoteProtocolError("The head is too long")
        return event


class Connection(H11Protocol):
    """The faster httptools takes headers of any length. An open socket uses neither."""

    _patience: asyncio.TimerHandle

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.conn = _Parser(h11.SERVER, MAX_HEAD)
        self._await_request()
        if MAX_CONNECTIONS and len(self.connections) > MAX_CONNECTIONS:
            transport.abort()

    def on_response_complete(self) -> None:
        # Uvicorn's own timer for an idle connection stops at the first byte.
        self._patience.cancel()
        self._await_request()
        super().on_response_complete()

    def handle_websocket_upgrade(self, event: h11.Request) -> None:
        self._patience.cancel()
        super().handle_websocket_upgrade(event)

    def connection_lost(self, exc: Exception | None) -> None:
        self._patience.cancel()
        super().connection_lost(exc)

    def _await_request(self) -> None:
        self._patience = self.loop.call_later(HEAD_SECONDS, self._close_unless_asked)

    def _close_unless_asked(self) -> None:
        if self.cycle is None or self.cycle.response_complete:
            self.transport.close()

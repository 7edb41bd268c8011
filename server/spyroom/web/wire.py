"""A shorter way to an open socket than ASGI's, which wakes a task and copies the text four times a frame."""

import asyncio
import struct

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request
from websockets.protocol import OPEN

_WHOLE_TEXT = 0x81
_SHORT, _MEDIUM, _LONG = (struct.Struct(shape).pack for shape in ("!BB", "!BBH", "!BBQ"))


class Wire(WebSocketsSansIOProtocol):
    """Found in a socket's scope. Its texts are UTF-8, and are never compressed."""

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["state"]["wire"] = self

    def send_receive_event_to_app(self) -> None:
        # Uvicorn stops reading after every message, which takes system calls. Only a backlog needs that.
        keeps_up = self.queue.empty() and not self.read_paused
        self.read_paused |= keeps_up
        super().send_receive_event_to_app()
        self.read_paused &= not keeps_up

    def offer(self, text: bytes) -> bool:
        """Writes at once. False if the socket is closing, or its peer has fallen behind."""
        if not (self._is_open() and self.writable.is_set()):
            return False
        self.transport.write(b"".join((*self.conn.data_to_send(), _head(len(text)), text)))
        return True

    async def answer(self, text: bytes) -> bool:
        """It shares a packet with a view that is about to be offered. False once the socket is closing."""
        if self._is_open():
            self.conn.writes += _head(len(text)), text
            self.loop.call_soon(self._flush)
        # Messages that came in one burst would otherwise all be obeyed before any other room's.
        if not self.queue.empty():
            await asyncio.sleep(0)
        await self.writable.wait()
        return self._is_open()

    def _flush(self) -> None:
        if self.conn.writes and self._is_open():
            self.transport.write(b"".join(self.conn.data_to_send()))

    def _is_open(self) -> bool:
        return self.conn.state is OPEN and not self.transport.is_closing()


def _head(size: int) -> bytes:
    """RFC 6455, section 5.2."""
    if size < 126:
        return _SHORT(_WHOLE_TEXT, size)
    return _MEDIUM(_WHOLE_TEXT, 126, size) if size < 2**16 else _LONG(_WHOLE_TEXT, 127, size)

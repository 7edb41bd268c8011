"""A network between a browser and the server that a test can spoil."""

import socket
import threading
from contextlib import suppress


class Wire:
    """Relays TCP on loopback.

    `sockets` is "pass", "hang" or "refuse", for new websockets. After `go_silent`, connections stay open
    but carry nothing, as on a phone that has walked out of range; `come_back` mends new connections only.
    """

    def __init__(self, port):
        self.sockets = "pass"
        self._upstream, self._silent, self._era, self._ends = port, False, 0, []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        for end in (self._listener, *self._ends):
            _hang_up(end)
            end.close()

    def go_silent(self):
        self._silent, self._era = True, self._era + 1

    def come_back(self):
        self._silent = False

    def _accept(self):
        with suppress(OSError):
            while True:
                near = self._listener.accept()[0]
                self._ends.append(near)
                threading.Thread(target=self._relay, args=(near,), daemon=True).start()

    def _relay(self, near):
        with suppress(OSError):
            request = near.recv(65536)
            fate = self.sockets if b"upgrade: websocket" in request.lower() else "pass"
            if fate == "refuse":
                _hang_up(near)
            if fate != "pass" or self._silent:
                return
            far = socket.create_connection(("127.0.0.1", self._upstream))
            self._ends.append(far)
            far.sendall(request)
            threading.Thread(target=self._pump, args=(far, near, self._era), daemon=True).start()
            self._pump(near, far, self._era)

    def _pump(self, source, sink, era):
        with suppress(OSError):
            while (data := source.recv(65536)) and era == self._era:
                sink.sendall(data)
        if era == self._era:
            _hang_up(sink)


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)

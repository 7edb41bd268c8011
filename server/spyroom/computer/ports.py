"""Finding a port, for a host who does not know what one is."""

import errno
from collections.abc import Iterable
from contextlib import closing
from http.client import HTTPConnection, HTTPException

from spyroom.web.addresses import local_host
from spyroom.web.server import listen
from spyroom.web.site import Hosting

USUAL = (Hosting().port, *range(8470, 8475))
"""Always in this order, since browsers keep their storage by port."""
PATIENCE_SECONDS = 3


def is_busy(host: str, port: int) -> bool:
    try:
        # Windows and macOS give out a port on all addresses while another program has it on loopback.
        for address in {host, local_host(host)}:
            listen(address, port).close()
    except OSError as error:
        # Windows refuses the ports that it has set aside for Hyper-V.
        return error.errno in (errno.EADDRINUSE, errno.EACCES)
    return False


def first_free(host: str, ports: Iterable[int]) -> int | None:
    return next((port for port in ports if not is_busy(host, port)), None)


def held_by_spyroom(host: str, ports: Iterable[int]) -> int | None:
    return next((port for port in ports if is_busy(host, port) and _is_spyroom(host, port)), None)


def _is_spyroom(host: str, port: int) -> bool:
    try:
        with closing(HTTPConnection(local_host(host), port, timeout=PATIENCE_SECONDS)) as connection:
            connection.request("GET", "/")
            return b"<title>Spyroom</title>" in connection.getresponse().read(4096)
    except (OSError, HTTPException):
        return False

"""How often one address may do a thing. A classroom behind one address stays far below every figure."""

import ipaddress
import math
from collections import OrderedDict, deque
from collections.abc import Callable
from typing import Literal

from starlette.requests import HTTPConnection

from spyroom.refusal import Refusal

Action = Literal["new_room", "wrong_code", "join", "upload", "photo", "command"]

PER_MINUTE: dict[Action, int] = {
    "new_room": 120,
    "wrong_code": 200,
    "join": 600,
    "upload": 240,
    "photo": 300,
    "command": 6000,
}
MAX_TRACKED = 50_000


class Rates:
    def __init__(self, now: Callable[[], float], *, enforced: bool) -> None:
        self._now = now
        self._enforced = enforced
        self._recent: OrderedDict[tuple[Action, str], deque[float]] = OrderedDict()
        self._unpaired: deque[int] = deque(maxlen=1000)

    def check(self, action: Action, address: str) -> None:
        times = self._recent.get((action, address))
        if times and len(times) == PER_MINUTE[action] and (wait := times[0] + 60 - self._now()) > 0:
            raise Refusal("rate_limited", f"door.rate_{action}", seconds=math.ceil(wait))

    def count(self, action: Action, address: str) -> None:
        if not self._enforced:
            return
        self.check(action, address)
        now = self._now()
        self._recent.setdefault((action, address), deque(maxlen=PER_MINUTE[action])).append(now)
        self._recent.move_to_end((action, address))
        while len(self._recent) > MAX_TRACKED or next(iter(self._recent.values()))[-1] < now - 60:
            self._recent.popitem(last=False)

    def count_wrong_code(self, address: str, typed: str, *, by_socket: bool) -> None:
        """A page tries a code by socket and over HTTP, in either order, and that is still one mistake."""
        if (twin := hash((address, typed, not by_socket))) in self._unpaired:
            self._unpaired.remove(twin)
            self.check("wrong_code", address)
            return
        self.count("wrong_code", address)
        self._unpaired.append(hash((address, typed, by_socket)))


def address_of(connection: HTTPConnection) -> str:
    """An IPv6 household has a whole /64, which counts as one address."""
    host = connection.client.host if connection.client else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host[:64]
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))

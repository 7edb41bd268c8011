"""When this server last heard of each token. Whether silence grants a comeback depends on that."""

from collections import defaultdict
from collections.abc import Callable

from spyroom.room.authority.cases import KEY_GUARDED_SECONDS
from spyroom.room.state.credentials import Digest


class Presence:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._heard = defaultdict[str, dict[Digest, float]](dict)

    def note(self, code: str, token: Digest | None) -> None:
        if token:
            self._heard[code][token] = self._now()

    def of(self, code: str) -> dict[Digest, float]:
        return dict(self._heard.get(code, ()))

    def forget_the_old(self) -> None:
        for code, heard in list(self._heard.items()):
            self._heard[code] = {
                token: at for token, at in heard.items() if self._now() - at < KEY_GUARDED_SECONDS
            }
            if not self._heard[code]:
                del self._heard[code]

"""A class of which one phone is a real page. The others ask for whatever it asks for, as soon as it does."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from playwright.sync_api import Request, sync_playwright

from bench import link
from bench.generator import Generator
from bench.processes import program
from bench.table import Figures
from tests.support.screens import CHROMIUMS, HOST, LAUNCH_FLAGS, PHONE, Screen

PATIENCE_MS = 200_000
QUIET_MS = 800
_LOST = "Connection lost"
_DRAWN = "(shown) => document.querySelector(shown) && [...document.images].every((each) => each.complete)"


class Crowd:
    def __init__(self, load: Generator, page: Screen, phones: int) -> None:
        self.page = page
        self.figures: Figures = {}
        self._load = load
        self._phones = phones
        self._asked: list[str] = []
        self._echoing = True
        page.on("request", self._echo)
        page.on("websocket", lambda _: self._echoing and load.order("echo"))

    def time(self, what: str, act: Callable[[], object], shown: str) -> list[str]:
        """Until the page shows that, with its pictures, and the others have all that it has asked for so far.

        It gives those paths."""
        self._settle()
        with link.slowed(link.MEGABITS):
            carried = link.bytes_carried()
            started = time.perf_counter()
            act()
            self.page.wait_for_function(_DRAWN, arg=shown)
            self._load.order("echoed")
            self.figures[f"{what}, s"] = time.perf_counter() - started
            self.figures[f"{what}, kB a phone"] = (link.bytes_carried() - carried) / self._phones / 1000
        return [*self._asked]

    def time_restart(self) -> None:
        """The others all come back at once, as soon as the server has."""

        def restart() -> None:
            self._load.server.restart(lambda: self.page.sees(_LOST))
            self._load.order("echo", path=f"/api/rooms/{self.page.code}")
            self._load.order("echo")
            self.page.wait_for_function("(lost) => !document.body.textContent.includes(lost)", arg=_LOST)

        self._settle()
        self._echoing = False
        self.time("a restart, until all are back", restart, ".card")
        self._echoing = True

    def _settle(self) -> None:
        """What a page loads in the background does not count against the next feature."""
        while True:
            self._asked.clear()
            self.page.wait_for_timeout(QUIET_MS)
            self._load.order("echoed")
            if not self._asked:
                return

    def _echo(self, request: Request) -> None:
        path = request.url.removeprefix(self.page.base)
        # A poll ends as soon as the socket is open.
        if self._echoing and request.method == "GET" and path.startswith("/") and "?after=" not in path:
            self._asked.append(path)
            self._load.order("echo", path=path)


@contextmanager
def crowd_in(load: Generator, code: str, others: list[str]) -> Iterator[Crowd]:
    """`others` are the tokens of all but the real page."""
    load.order("gather", seats=[{"code": code, "token": token} for token in others])
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program(*CHROMIUMS), args=LAUNCH_FLAGS)
        page = browser.new_page(viewport={"width": PHONE[0], "height": PHONE[1]}, device_scale_factor=3)
        page.set_default_timeout(PATIENCE_MS)
        yield Crowd(load, Screen(page, f"http://{HOST}:{load.server.port}"), len(others) + 1)
        browser.close()

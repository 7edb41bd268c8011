"""Keeps the computer from sleeping while a game is on. Nobody touches it then, so it seems idle."""

import asyncio
import logging
import threading
from contextlib import suppress

from spyroom.refusal import Refusal
from spyroom.service.service import Service

LOOK_SECONDS = 5
QUIET_SECONDS = 30 * 60
"""After the last move, so that a page left open does not keep the computer up all night."""


async def stay_awake_for_games(service: Service) -> None:
    steps: set[tuple[str, int]] = set()
    awake_until = 0.0
    release: threading.Event | None = None
    try:
        while True:
            before = steps
            steps = await _steps_on_screens(service)
            if steps - before:
                awake_until = service.now() + QUIET_SECONDS
                if not release:
                    release = threading.Event()
                    threading.Thread(target=_hold, args=[release], daemon=True).start()
            elif release and service.now() > awake_until:
                release.set()
                release = None
            await asyncio.sleep(LOOK_SECONDS)
    finally:
        if release:
            release.set()


async def _steps_on_screens(service: Service) -> set[tuple[str, int]]:
    steps = set()
    for code in service.hub.watchers():
        with suppress(Refusal):
            steps.add((code, (await service.rooms.peek(code)).public.step))
    return steps


def _hold(release: threading.Event) -> None:
    """In a thread, since a desktop may be slow to answer. A server without one never sleeps anyway."""
    from wakepy import keep

    logging.getLogger("wakepy").setLevel(logging.WARNING)
    with keep.presenting(on_fail="pass"):
        release.wait()

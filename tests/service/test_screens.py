import asyncio

import pytest

from spyroom.refusal import Refusal
from spyroom.service.screens import Screen


def test_a_slow_screen_skips_to_the_newest_frame_and_nothing_follows_a_dismissal():
    async def evening():
        screen, reason = Screen(None, "watcher"), Refusal("no_room", "door.no_room")
        for frame in "abc":
            screen.show(frame)
        assert await screen.next_frame() == "c"
        waiting = asyncio.create_task(screen.next_frame())
        await asyncio.sleep(0)
        assert not waiting.done()
        for frame in ("d", reason, "e"):
            screen.show(frame)
        with pytest.raises(Refusal):
            await waiting

    asyncio.run(evening())

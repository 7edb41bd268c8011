import asyncio

import pytest
import wakepy

from spyroom.computer import awake
from tests.support.party import receive
from tests.support.waiting import until


@pytest.fixture
def is_held(server, monkeypatch):
    """Whether the computer is kept awake, once the server has had another look at its rooms."""
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    monkeypatch.setattr(awake, "LOOK_SECONDS", 0)

    async def start():
        return asyncio.create_task(awake.stay_awake_for_games(server.service))

    async def look():
        for _ in range(3):
            await asyncio.sleep(0)

    def is_held():
        server.run(look())
        return any(mode.active and mode.name == "keep.presenting" for mode in wakepy.global_modes())

    task = server.run(start())
    yield is_held
    task.get_loop().call_soon_threadsafe(task.cancel)
    until(lambda: not wakepy.modecount())


def test_the_computer_is_awake_until_half_an_hour_after_the_last_move(party, clock, is_held):
    party.start()
    assert not is_held()
    with party.socket("host") as tv:
        receive(tv)
        until(is_held)

        clock.advance(29 * 60)
        party.do(party.turn, "clue", word=None, number=1)
        assert is_held()
        clock.advance(29 * 60)
        assert is_held()
        clock.advance(2 * 60)
        until(lambda: not is_held())

        party.do(party.turn, "guess", card=party.cards("bystander")[0])
        until(is_held)

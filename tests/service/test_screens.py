import asyncio

from spyroom.refusal import Refusal
from spyroom.service.screens import Couriers, Screen


class Phone:
    def __init__(self, couriers, *, reads=True):
        self.heard, self.reads = [], asyncio.Event()
        self.screen = Screen(None, "watcher", self.write, couriers)
        if reads:
            self.reads.set()

    async def write(self, news):
        await self.reads.wait()
        self.heard.append(news)


async def settled():
    for _ in range(20):
        await asyncio.sleep(0)


def test_slow_screens_hold_up_no_other_and_skip_to_the_newest_frame():
    async def evening():
        couriers = Couriers()
        phones = [Phone(couriers, reads=place % 2) for place in range(6)]
        for frame in "abc":
            for phone in phones:
                phone.screen.show(frame)
            await settled()
        assert [phone.heard for phone in phones] == [[], ["a", "b", "c"]] * 3
        for phone in phones:
            phone.reads.set()
        await settled()
        assert [phone.heard for phone in phones] == [["a", "c"], ["a", "b", "c"]] * 3
        assert len(asyncio.all_tasks()) == 2, "one courier stays, and the others go"

    asyncio.run(evening())


def test_nothing_follows_a_dismissal_and_nothing_reaches_a_screen_that_has_left():
    async def evening():
        couriers, reason = Couriers(), Refusal("no_room", "door.no_room")
        dismissed, left = Phone(couriers), Phone(couriers)
        for news in ("a", reason, "b"):
            dismissed.screen.show(news)
        left.screen.show("a")
        left.screen.leave()
        left.screen.show("b")
        await settled()
        assert (dismissed.heard, left.heard) == ([reason], [])

    asyncio.run(evening())

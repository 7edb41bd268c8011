"""Whoever has only the code can knock. A knock is never granted by waiting."""

from collections import Counter
from typing import Literal

from spyroom.refusal import Refusal
from spyroom.room.authority import cases
from spyroom.room.authority.actors import Actor, expect_unused
from spyroom.room.command import Command
from spyroom.room.door import asking, screens
from spyroom.room.door.state import REQUEST_SECONDS, Asker, Request, Screen
from spyroom.room.state.credentials import Digest, digest
from spyroom.room.state.fields import Message, Name, OwnToken
from spyroom.room.state.room import Context, Room

MAX_KNOCKS = 64
"""A whole class may knock at once, and from one address."""


class Knock(Message):
    """A watcher may knock at a closed room with the `token` that it has."""

    name: Name
    token: OwnToken | None = None


class AnswerKnock(Command):
    """Let a knocking device join or watch, or turn it away. With `host`, a host makes it another."""

    needs = ("answer_knock",)

    type: Literal["answer_knock"]
    knock: str
    admit: bool
    host: bool = False

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        if self.host:
            cases.expect_may_name_hosts(room.public, actor)
        request = asking.expect_request(room, "knock", self.knock)
        if self.admit:
            return admit(room, request, context, host=self.host)
        return room.without_requests(lambda each: each is request)


def admit(room: Room, request: Request, context: Context, *, host: bool = False) -> Room:
    asker = room.access.askers[request.id]
    room = room.without_requests(lambda each: each.id == request.id)
    return screens.let_in(room, asker.token, Screen(host, asker.name), context)


def knock(room: Room, name: str, token: Digest, address: str, context: Context) -> Room:
    """Once the doorstep is full, the address with the most knocks makes way."""
    expect_unused(room, token)
    room = room.without_requests_of(token)
    address = digest(f"{room.code} {address}")
    knocks = {
        each.id: room.access.askers[each.id].address for each in room.public.requests if each.kind == "knock"
    }
    counts = Counter(knocks.values())
    [(greediest, most)] = counts.most_common(1) or [("", 0)]
    full = len(knocks) >= MAX_KNOCKS
    if full and most <= counts[address] + 1:
        raise Refusal("rate_limited", "door.many_asking", seconds=REQUEST_SECONDS)
    if full:
        newest = [each for each, sender in knocks.items() if sender == greediest][-1]
        room = room.without_requests(lambda request: request.id == newest)
    return asking.ask(room, Request(kind="knock"), Asker(token, name=name, address=address), context.now)

"""Where people sit, in a room whose host has asked."""

from typing import Annotated, Literal

from pydantic import Field

from spyroom.games.party.rules.party import MOST_TABLES
from spyroom.refusal import Refusal
from spyroom.room.authority.actors import Actor
from spyroom.room.command import Command
from spyroom.room.state.public import Public
from spyroom.room.state.room import Context, Room
from spyroom.values import replace


class SitAt(Command):
    """Say at which table you sit, or with null at none. In the lobby, or on a result."""

    needs = ("play",)

    type: Literal["sit_at"]
    table: Annotated[int, Field(ge=1, le=MOST_TABLES)] | None

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        public = room.public
        person = actor.expect_person()
        if public.phase not in ("lobby", "over"):
            raise Refusal("not_now", "party.sit_between_games")
        if not (tables := _count(public)):
            raise Refusal("not_now", "party.no_tables")
        if (self.table or 0) > tables:
            raise Refusal("invalid", "party.no_such_table", last=tables)
        if self.table == person.table:
            return room
        return room.with_public(public.with_person(replace(person, table=self.table)))


def settle(room: Room) -> Room:
    """Nobody sits at a table that has been taken away."""
    public = room.public
    tables = _count(public)
    risen = {
        who: replace(person, table=None)
        for who, person in public.people.items()
        if person.table and person.table > tables
    }
    return room.with_public(replace(public, people=public.people | risen)) if risen else room


def _count(public: Public) -> int:
    return int(public.settings.options.get("tables") or 0)

"""Taking a clue off every screen and out of the scores."""

from typing import Annotated, Literal

from pydantic import Field

from spyroom.game.party.game import PartyGame
from spyroom.game.party.party import Party
from spyroom.room.authority.actors import Actor
from spyroom.room.command import Command
from spyroom.room.people import persons
from spyroom.room.record import counting, evenings
from spyroom.room.state.room import Context, Room


class Strike(Command):
    """Strike a player's clue of that round: in the party game on the table, or in the lobby after it."""

    needs = ("manage",)

    type: Literal["strike"]
    player: str
    round: Annotated[int, Field(ge=1)]

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        public, person = room.public, persons.expect_known(room.public, self.player)
        last = public.last_game
        past = last.board if last and not public.in_game else None
        game = (PartyGame(past, {}) if isinstance(past, Party) else room.party_game).strike(
            person.id, self.round
        )
        room = room.with_party(game) if public.party else room
        if last and game.party.phase == "over":
            room = counting.recount_party(room, last, game.party)
        return evenings.with_fresh_podium(room).announcing("clue_struck", name=person.name)

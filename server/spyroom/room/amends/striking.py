"""Taking a clue off every screen, and out of the scores if it has earned any."""

from typing import Annotated, Literal

from pydantic import Field

from spyroom.refusal import Refusal
from spyroom.room.amends import reach
from spyroom.room.authority import powers
from spyroom.room.authority.actors import Actor
from spyroom.room.command import Command
from spyroom.room.people import persons
from spyroom.room.record import rewriting
from spyroom.room.state.room import Context, Room


class Strike(Command):
    """Strike a player's clue of that round: in a running party game or class, or else the last game.

    A finished one takes a host or a teacher. `game` names any, and in a team game `round` counts clues."""

    needs = ("manage",)

    type: Literal["strike"]
    player: str
    round: Annotated[int, Field(ge=1)]
    game: int | None = None

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        public = room.public
        is_on_record = public.play.is_on_record if public.play else public.last_game
        if self.game is None and not is_on_record:
            person = persons.expect_known(public, self.player)
            public.expect_game()
            room = context.games.of(public).strike(room, person.id, self.round)
        else:
            powers.expect(public, actor, "amend")
            named = public.named(self.player)
            person = named or reach.expect_person(room, actor, self.player, context)
            room = self._on_record(room, person.id, context)
        return room.erasing().announcing("clue_struck", name=person.name)

    def _on_record(self, room: Room, giver: str, context: Context) -> Room:
        past = context.past(room)
        game = past.games.get(max(past.games, default=0) if self.game is None else self.game)
        if game is None:
            raise Refusal("invalid", "evening.no_game")
        struck = game.retold(game.story.without_clue(giver, self.round))
        return rewriting.filing(room, past, rewriting.recounted(past, [struck]))

"""Taking a clue off every screen, and a party game's out of the scores."""

from typing import Annotated, Literal

from pydantic import Field

from spyroom.games.party.rules.game import PartyGame
from spyroom.games.party.rules.party import Party
from spyroom.refusal import Refusal
from spyroom.room.amends import reach
from spyroom.room.authority import powers
from spyroom.room.authority.actors import Actor
from spyroom.room.command import Command
from spyroom.room.people import persons
from spyroom.room.record import rewriting
from spyroom.room.state.past import PastGame
from spyroom.room.state.room import Context, Room
from spyroom.values import replace


class Strike(Command):
    """Strike a player's clue of that round: in the party game on the table, or in the lobby the last game.

    A finished one takes a host or a teacher. `game` names any, and in a team game `round` counts clues."""

    needs = ("manage",)

    type: Literal["strike"]
    player: str
    round: Annotated[int, Field(ge=1)]
    game: int | None = None

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        public = room.public
        if self.game is None and (
            public.play or not public.last_game or public.phase not in ("lobby", "over")
        ):
            person = persons.expect_known(public, self.player)
            room = room.with_party(room.party_game.strike(person.id, self.round))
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
        return rewriting.filing(room, past, rewriting.recounted(past, [_struck(game, giver, self.round)]))


def _struck(game: PastGame, giver: str, number: int) -> PastGame:
    """A team game keeps its result, and the clue becomes a spoken one."""
    if isinstance(game.board, Party):
        return rewriting.with_party(game, PartyGame(game.board, {}).strike(giver, number).party)
    given = [turn for turn in game.board.history if turn.clue and turn.giver == giver]
    if number > len(given):
        raise Refusal("invalid", "party.nothing_to_strike")
    return replace(game, board=game.board.without_words(lambda turn: turn is given[number - 1]))

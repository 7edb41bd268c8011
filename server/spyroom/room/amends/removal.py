"""Sending somebody out of the room, and taking a pupil off its record."""

from typing import Literal

from spyroom.cards import Team
from spyroom.room.amends import reach
from spyroom.room.authority import powers
from spyroom.room.authority.actors import Actor
from spyroom.room.door.privacy import with_new_invitation
from spyroom.room.people import code_names, players, seats
from spyroom.room.people.state import Person
from spyroom.room.record import rewriting
from spyroom.room.state.archive import Archive
from spyroom.room.state.game import Game
from spyroom.room.state.room import Context, Room


class RemovePlayer(players.AboutPlayer):
    """Send a player out of the room, even one who is away. A private room's invitation changes.

    From a host or a teacher it also reaches whoever has left, and takes a pupil off the record."""

    type: Literal["remove_player"]

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        public = room.public
        person = room.public.people.get(self.player)
        if person is None or not person.is_away:
            person = reach.expect_person(room, actor, self.player, context)
        game = context.games.of(public)
        if person.id not in public.people:
            return erase(room, context.past(room), person, game).announcing("pupil_removed")
        if team := public.seat_of(person):
            powers.expect(public, actor, "assign_seats")
            room = seats.empty(room, team)
        room = with_new_invitation(players.without(room, person, "removed"), context.chance.randbytes(16))
        if powers.may_amend(public, actor) and (public.settings.supervised or person.code_name):
            return erase(room, context.past(room), person, game, team).announcing("pupil_removed")
        return room.announcing("player_removed", name=person.name)


def erase(room: Room, past: Archive, pupil: Person, game: Game, seat: Team | None = None) -> Room:
    """Their names and their clues leave every screen and the store. Only what their phone has seen stays."""
    public = room.public.without_news_of(pupil.name)
    if pupil.id in public.people:
        public = public.with_person(Person(pupil.id, "", pupil.team, presence="erased", saw=pupil.saw))
    room = code_names.forget(room.with_public(public), [pupil.id])
    if public.in_game:
        room = game.erase(room, pupil.id, seat)
    return rewriting.filing(room, past, rewriting.without_person(past, pupil.id)).erasing()

"""Sending somebody out of the room."""

from typing import Literal

from spyroom.room.authority import powers
from spyroom.room.authority.actors import Actor
from spyroom.room.door.privacy import with_new_invitation
from spyroom.room.people import players, seats
from spyroom.room.record import counting, evenings
from spyroom.room.state.person import Person
from spyroom.room.state.room import Context, Room
from spyroom.values import replace

MAX_ERASED = 200


class RemovePlayer(players.AboutPlayer):
    """Send a player out of the room, even one who is away. A private room's invitation changes."""

    type: Literal["remove_player"]

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        person = room.public.people.get(self.player)
        if person is None or not person.is_away:
            person = room.public.expect_player(self.player)
        if team := room.public.seat_of(person):
            powers.expect(room.public, actor, "assign_seats")
            room = seats.empty(room, team)
        room = with_new_invitation(players.without(room, person, "removed"), context.chance.randbytes(16))
        if room.public.settings.supervised or person.code_name:
            return _erased(room, person).announcing("pupil_removed")
        return room.announcing("player_removed", name=person.name)


def _erased(room: Room, pupil: Person) -> Room:
    """Their name and their clues leave every screen."""
    public = room.public
    news = tuple(each for each in public.announcements if pupil.name not in (each.name, each.by))
    room = room.with_public(
        replace(public, announcements=news, erased=(*public.erased, pupil.id)[-MAX_ERASED:])
    )
    if play := public.play:
        undo = play.undo and replace(play.undo, board=play.undo.board.without_words_of([pupil.id]))
        room = room.with_play(replace(play, board=play.board.without_words_of([pupil.id]), undo=undo))
    if public.party:
        room = room.with_party(room.party_game.erase(pupil.id))
        if public.last_game and public.phase == "over":
            room = counting.recount_party(room, public.last_game, room.public.expect_party())
    return evenings.with_fresh_podium(counting.without(room, pupil.id))

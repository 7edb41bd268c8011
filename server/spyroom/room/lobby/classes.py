"""From one class to the next."""

from typing import Literal

from spyroom.room.authority.actors import Actor
from spyroom.room.command import AtRevision
from spyroom.room.door.privacy import turn_private, with_new_invitation
from spyroom.room.lobby import games
from spyroom.room.people import code_names, persons, players, seats
from spyroom.room.record import evenings
from spyroom.room.state.room import Context, Room
from spyroom.values import replace


class NextClass(AtRevision):
    """End the game and the evening, let the pupils go and change the invitation. Lesson and lead stay."""

    needs = ("supervise",)

    type: Literal["next_class"]

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        if room.public.in_game:
            room = context.games.of(room.public).cut_short(room, context)
        if room.public.in_game:
            room = games.back_to_lobby(room, context, keep_spymasters=True)
        room = evenings.end(room, context.now)
        pupils = [person for person in room.public.people.values() if person.id != room.public.lead]
        for pupil in pupils:
            room = seats.empty(room, team) if (team := room.public.seat_of(pupil)) else room
            room = players.without(room, pupil, "left")
        # They are forgotten, so that no name is matched across classes.
        room = persons.forget(room, [pupil.id for pupil in pupils])
        room = code_names.forget(room, room.secret.typed.keys() - {room.public.lead})
        room = room.with_public(replace(room.public, show=None, closed=False, made_way={}))
        room = with_new_invitation(turn_private(room), context.chance.randbytes(16))
        return room.with_public(replace(room.public, announcements=())).announcing("next_class")

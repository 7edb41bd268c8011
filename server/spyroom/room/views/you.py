"""Who a token is. It travels beside the view, which stays the same for a whole audience."""

from typing_extensions import TypedDict

from spyroom.game.cards import Team
from spyroom.room.actors import Actor, Role
from spyroom.room.play import sides_for
from spyroom.room.powers import Power, powers
from spyroom.room.public import Public


class You(TypedDict):
    """`seat` is the one that the player holds, even if this token does not open it."""

    role: Role
    player: str | None
    seat: Team | None
    sides: tuple[Team, ...]
    may: list[Power]


def you(room: Public, actor: Actor) -> You:
    person, may = actor.person, powers(room, actor)
    return {
        "role": actor.role,
        "player": person.id if person else None,
        "seat": room.seat_of(person) if person else None,
        "sides": sides_for(room, actor) if "guess" in may or "point" in may else (),
        "may": may,
    }

"""Who a token is. It travels beside the view, which stays the same for a whole audience."""

from typing import NotRequired

from typing_extensions import TypedDict

from spyroom.cards import Team
from spyroom.room.authority.actors import Actor, Role
from spyroom.room.authority.cases import may_agree
from spyroom.room.authority.powers import Power, powers
from spyroom.room.people.teams import sides_for
from spyroom.room.state.credentials import Digest
from spyroom.room.state.room import Room


class You(TypedDict):
    """`seat` is the one that the player holds, even if this token does not open it.

    While anything is asked, `asking` is this token's own, and `may_agree` those it can grant.
    `admitted` marks a screen whose knock has been answered."""

    role: Role
    player: str | None
    seat: Team | None
    sides: tuple[Team, ...]
    may: list[Power]
    asking: NotRequired[str | None]
    may_agree: NotRequired[list[str]]
    admitted: NotRequired[bool]


def you(room: Room, actor: Actor, token: Digest | None) -> You:
    public = room.public
    person = actor.person
    may = powers(room.public, actor)
    told: You = {
        "role": actor.role,
        "player": actor.id,
        "seat": public.seat_of(person) if person else None,
        "sides": sides_for(public, actor) if "guess" in may or "point" in may else (),
        "may": may,
    }
    if actor.admitted_as:
        told["admitted"] = True
    if public.requests:
        told["asking"] = next(
            (each for each, asker in room.access.askers.items() if asker.token == token), None
        )
        told["may_agree"] = [
            each.id for each in public.requests if each.person and may_agree(public, actor, each)
        ]
    return told

"""Who has been seen lately. The others are away: not shown, suggested or counted until they return."""

from collections.abc import Iterable

from spyroom.room import evening, lead, seats, teams
from spyroom.room.credentials import Digest
from spyroom.room.room import Room
from spyroom.values import replace

AWAY_SECONDS = 12 * 60 * 60
NOTED_EVERY_SECONDS = 10 * 60
HOST = "host"


def see(room: Room, tokens: Iterable[Digest | None], now: float) -> Room:
    """The room once these tokens have looked at it; the very same room if that is no news."""
    return room if room.access.seen is None else _noting(room, _owners(room, tokens), now)


def see_act(room: Room, token: Digest | None, now: float) -> Room:
    """Guests have no phone to be seen by, so they stay for as long as somebody plays."""
    people = room.public.people.values()
    if room.access.seen is None:
        room = _noting(room, [HOST, *(person.id for person in people if person.presence == "here")], now)
    guests = [person.id for person in people if person.guest and person.presence == "here"]
    return _noting(room, _owners(room, [token]) + guests, now)


def see_person(room: Room, person: str, now: float) -> Room:
    return _noting(room, [person], now)


def lapse(room: Room, now: float) -> Room:
    """Sends away whoever has gone unseen. Once that is everybody, nothing keeps the next comer out."""
    seen = room.access.seen
    if seen is None or (seen and now - min(seen.values()) < AWAY_SECONDS):
        return room
    for who in [who for who, at in seen.items() if now - at >= AWAY_SECONDS]:
        room = room.with_access(room.access.without_sighting(who))
        if person := room.public.people.get(who):
            public = room.public.with_person(replace(person, presence="away"))
            room = room.with_public(lead.without(seats.without_offer(public, person), person))
    if room.access.seen or room.public.unattended:
        return room
    public = evening.afresh(teams.close_room(room.public, closed=False))
    return room.with_public(replace(public, unattended=True))


def _owners(room: Room, tokens: Iterable[Digest | None]) -> list[str]:
    known = room.access.tokens
    return [
        known[token].person if token in known else HOST
        for token in tokens
        if token and (token in known or token == room.access.host)
    ]


def _noting(room: Room, those: list[str], now: float) -> Room:
    seen, public = room.access.seen or {}, room.public
    if all(who in seen and now - seen[who] < NOTED_EVERY_SECONDS for who in those):
        return room
    for who in those:
        if who == HOST:
            public = replace(public, unattended=False)
        elif (person := public.people[who]).presence == "away":
            public = teams.arriving(public, person)
    return room.with_public(public).with_access(replace(room.access, seen=seen | dict.fromkeys(those, now)))

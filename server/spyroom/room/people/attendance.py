"""Who has been seen lately. The others are away: not shown, suggested or counted until they return."""

import math
from collections.abc import Iterable

from spyroom.room.authority.actors import insider
from spyroom.room.door.privacy import turn_private
from spyroom.room.people import lead, seats, teams
from spyroom.room.state.credentials import Digest
from spyroom.room.state.person import Person
from spyroom.room.state.public import Public
from spyroom.room.state.room import Context, Room
from spyroom.values import replace

AWAY_SECONDS = 12 * 60 * 60
NOTED_EVERY_SECONDS = 10 * 60


def see(room: Room, tokens: Iterable[Digest | None], now: float) -> Room:
    """The room once these tokens have looked at it; the very same room if that is no news."""
    return room if room.access.seen is None else _noting(room, _owners(room, tokens), now)


def see_act(room: Room, token: Digest | None, now: float) -> Room:
    """Guests have no phone to be seen by, so they stay for as long as somebody plays."""
    people = room.public.people.values()
    if room.access.seen is None:
        hosts = [each for each, screen in room.access.screens.items() if screen.host]
        room = _noting(room, [*hosts, *(person.id for person in people if person.presence == "here")], now)
    guests = [person.id for person in people if person.guest and person.presence == "here"]
    return _noting(room, _owners(room, [token]) + guests, now)


def see_person(room: Room, person: str, now: float) -> Room:
    return _noting(room, [person], now)


def note_around(room: Room, context: Context) -> Room:
    """Whose phones are there for this game, or have just arrived for the next."""
    public, play, tokens = room.public, room.public.play, room.access.tokens
    coming, since = public.scores.games + 1, play.dealt if play and not play.board.result else math.inf
    around = {
        person.id: replace(person, around_for=coming)
        for token, at in context.connected.items()
        if token in tokens and (person := public.people.get(tokens[token].who))
        if person.around_for is None or (person.around_for != coming and at >= since)
    }
    return room.with_public(replace(public, people=public.people | around)) if around else room


def takes_part(public: Public, person: Person) -> bool:
    """In the game that is running. Somebody whose phone was there before, and not for this one, has gone."""
    around = person.around_for in (None, public.scores.games + 1)
    return bool(person.saw) or (person.id != public.teacher and (person.guest or around))


def going(room: Room, person: Person) -> Room:
    """What they have asked for or been offered goes with them, and so does the lead."""
    room = room.with_public(seats.without_offer(room.public.with_person(person), person))
    room = room.with_access(room.access.without_sighting(person.id))
    room = room.without_requests(lambda request: person.id in (request.asker, request.person))
    return lead.hand_to(room, None) if room.public.lead == person.id else room


def lapse(room: Room, now: float) -> Room:
    """Sends away whoever has gone unseen. Once that is everybody, the room turns private."""
    seen = room.access.seen
    if seen is None or (seen and now - min(seen.values()) < AWAY_SECONDS):
        return room
    for who in [who for who, at in seen.items() if now - at >= AWAY_SECONDS]:
        person = room.public.people.get(who)
        if person:
            room = going(room, replace(person, presence="away"))
        else:
            room = room.with_access(room.access.without_sighting(who))
    if room.access.seen:
        return room
    if seen:
        room = room.with_public(replace(room.public, show=None))
    return room if room.is_empty else turn_private(room)


def _owners(room: Room, tokens: Iterable[Digest | None]) -> list[str]:
    """A screen that only shows the board is nobody's company."""
    actors = (insider(room, token) for token in tokens)
    return [actor.id or actor.screen or "" for actor in actors if actor and actor.role != "watcher"]


def _noting(room: Room, those: list[str], now: float) -> Room:
    seen, public = room.access.seen or {}, room.public
    if all(who in seen and now - seen[who] < NOTED_EVERY_SECONDS for who in those):
        return room
    for who in those:
        if (person := public.people.get(who)) and person.presence == "away":
            public = teams.arriving(public, person)
    return room.with_public(public).with_access(replace(room.access, seen=seen | dict.fromkeys(those, now)))

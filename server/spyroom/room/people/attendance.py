"""Who has been seen lately. The others are away: not shown, suggested or counted until they return."""

from collections.abc import Iterable

from spyroom.room.authority.actors import insider
from spyroom.room.door.privacy import turn_private
from spyroom.room.people import lead, pins, seats, teams
from spyroom.room.people.state import Person
from spyroom.room.state.credentials import Digest
from spyroom.room.state.public import Public
from spyroom.room.state.room import Context, Room
from spyroom.values import replace

AWAY_SECONDS = 12 * 60 * 60
NOTED_EVERY_SECONDS = 10 * 60


def see(room: Room, tokens: Iterable[Digest | None], now: float) -> Room:
    """The room once these tokens have looked at it; the very same room if that is no news."""
    people = room.public.people
    lookers = [who for who in _owners(room, tokens) if who not in people or people[who].presence != "home"]
    return _noting(room, lookers, now)


def see_act(room: Room, token: Digest | None, now: float) -> Room:
    """Guests have no phone to be seen by, so they stay for as long as somebody plays."""
    guests = [who for who in _guests(room.public) if who in room.access.seen]
    return _noting(room, _owners(room, [token]) + guests, now)


def see_move(room: Room, now: float) -> Room:
    """A game that goes on after a night still has its guests."""
    return _noting(room, _guests(room.public), now)


def see_person(room: Room, person: str, now: float) -> Room:
    return _noting(room, [person], now)


def note_around(room: Room, context: Context) -> Room:
    """Whose phones are there for this game, or have just arrived for the next."""
    public = room.public
    tokens = room.access.tokens
    coming = public.scores.games + 1
    since = public.play.running_since if public.play else None
    around = {
        person.id: replace(person, around_for=coming)
        for token, at in context.connected.items()
        if token in tokens and (person := public.people.get(tokens[token].who))
        if person.around_for is None or (person.around_for != coming and since is not None and at >= since)
    }
    return room.with_public(replace(public, people=public.people | around)) if around else room


def takes_part(public: Public, person: Person) -> bool:
    """In the game that is running. Somebody whose phone was there before, and not for this one, has gone."""
    around = person.around_for in (None, public.scores.games + 1)
    return bool(person.saw) or (person.id != public.teacher and (person.guest or around))


def going(room: Room, person: Person) -> Room:
    """With them go what they asked for or were offered, the lead, their table and a guest's PIN.

    A teacher who is only away leads the next lesson too."""
    public = seats.without_offer(room.public.with_person(replace(person, table=None)), person)
    made_way = {team: who for team, who in public.made_way.items() if who != person.id}
    room = _unseen(room.with_public(replace(public, made_way=made_way)), person.id)
    room = room.without_requests(lambda request: person.id in (request.asker, request.person))
    stays = person.presence == "away" and room.public.teacher == person.id
    return lead.hand_to(room, None) if room.public.lead == person.id and not stays else room


def settle(room: Room) -> Room:
    """After any change. Guests and holders who have gone unseen stay only while a game waits for them."""
    if not room.public.between_games:
        return room
    seen = room.access.seen
    for who in _guests(room.public):
        if who not in seen:
            room = going(room, replace(room.public.people[who], presence="away"))
    return seats.renew(room)


def lapse(room: Room, now: float) -> Room:
    """Sends away whoever has gone unseen. Once that is everybody, the room turns private."""
    seen = room.access.seen
    if seen and now - min(seen.values()) < AWAY_SECONDS:
        return room
    for who in [who for who, at in seen.items() if now - at >= AWAY_SECONDS]:
        person = room.public.people.get(who)
        if person and not person.guest:
            room = going(room, replace(person, presence="away"))
        else:
            room = _unseen(room, who)
    if room.access.seen:
        return room
    if seen:
        room = room.with_public(replace(room.public, show=None))
    return room if room.is_empty else turn_private(room)


def _guests(public: Public) -> list[str]:
    return [person.id for person in public.people.values() if person.guest and person.presence == "here"]


def _unseen(room: Room, who: str) -> Room:
    return pins.forget(room.with_access(room.access.without_sighting(who)), [who])


def _owners(room: Room, tokens: Iterable[Digest | None]) -> list[str]:
    """A screen that only shows the board is nobody's company."""
    actors = (insider(room, token) for token in tokens)
    return [actor.id or actor.screen or "" for actor in actors if actor and actor.role != "watcher"]


def _noting(room: Room, those: list[str], now: float) -> Room:
    seen = room.access.seen
    public = room.public
    if all(who in seen and now - seen[who] < NOTED_EVERY_SECONDS for who in those):
        return room
    for who in those:
        if (person := public.people.get(who)) and person.is_away:
            public = teams.returning(public, person)
    return room.with_public(public).with_access(replace(room.access, seen=seen | dict.fromkeys(those, now)))

"""How the passing of time changes a room."""

from spyroom.room.door import asking
from spyroom.room.door.privacy import turn_private
from spyroom.room.door.state import REQUEST_SECONDS, Request
from spyroom.room.people import attendance, comebacks, lead, pins, seats
from spyroom.room.record import evenings
from spyroom.room.shows.state import Tutorial
from spyroom.room.state.room import Connected, Context, Room
from spyroom.values import no_later, replace


def next_deadline(room: Room) -> float | None:
    """Going away is none: it waits until somebody looks, so that an idle room can leave memory."""
    public = room.public
    access = room.access
    deadlines = [public.play.next_deadline] if public.play else []
    for request in public.requests:
        deadlines.append(request.deadline)
    for asker in access.askers.values():
        deadlines.append(access.connected[asker.token] + asking.LAPSE_SECONDS)
    return min(filter(None, deadlines), default=None)


def pass_time(room: Room, context: Context) -> Room:
    """The room once its due deadlines have fired; the very same room if none is due."""
    now = context.now
    connected = context.connected
    later = asking.pass_time(room, now, connected) if room.access.askers else room
    for request in later.public.requests:
        if request.deadline is not None and request.deadline <= now and request in later.public.requests:
            later = _at_deadline(later, request, now, connected)
    game = context.games.of(room.public)
    later = game.pass_time(later, context)
    later = attendance.lapse(later, now)
    if evenings.is_past_night(later, now) or (room.access.seen and not later.access.seen):
        later = evenings.end_by_night(later, game)
    if evenings.has_a_past(later, now):
        later = turn_private(later)
    return attendance.settle(later)


def _at_deadline(room: Room, request: Request, now: float, connected: Connected) -> Room:
    if request.team:
        return seats.take_away(room, request.team)
    if request.kind == "lead":
        return lead.at_deadline(room, request)
    return comebacks.at_deadline(room, request, connected, now)


def pull_back(room: Room, now: float) -> Room:
    """For a room that was stored under a later date: no time in it lies further ahead than it could."""
    requests = (
        replace(request, deadline=no_later(request.deadline, now + REQUEST_SECONDS))
        for request in room.public.requests
    )
    public = replace(room.public, requests=tuple(requests), played_at=no_later(room.public.played_at, now))
    for team, seat in public.seats.items():
        locked_until = no_later(seat.locked_until, now + pins.lock_seconds(seat))
        public = public.with_seat(team, replace(seat, locked_until=locked_until))
    public = public.changing_game(lambda play: play.pulled_back(now))
    if isinstance(public.show, Tutorial):
        public = replace(public, show=replace(public.show, since=min(public.show.since, now)))
    seen = {who: min(at, now) for who, at in room.access.seen.items()}
    connected = {token: min(at, now) for token, at in room.access.connected.items()}
    pulled = room.with_public(public).with_access(replace(room.access, seen=seen, connected=connected))
    return room if pulled == room else pulled

"""How the passing of time changes a room."""

from spyroom.room import attendance, claims, lead, play, seats
from spyroom.room.past import Lesson
from spyroom.room.public import Request
from spyroom.room.room import Room
from spyroom.values import replace


def next_deadline(room: Room) -> float | None:
    """Going away is none: it waits until somebody looks, so that an idle room can leave memory."""
    public = room.public
    requests = [public.lead_request, *(seat.request for seat in public.seats.values())]
    deadlines = [request.deadline for request in requests if request]
    if (turn_ends := play.turn_deadline(public)) is not None:
        deadlines.append(turn_ends)
    return min(deadlines, default=None)


def pass_time(room: Room, now: float) -> Room:
    """The room once its due deadlines have fired; the very same room if none is due."""
    later = room
    for team, seat in room.public.seats.items():
        if seat.request and seat.request.deadline <= now:
            later = seats.empty(later, team)
    if (request := room.public.lead_request) and request.deadline <= now:
        later = later.with_public(lead.grant(later.public, request))
    if (turn_ends := play.turn_deadline(room.public)) is not None and turn_ends <= now:
        later = play.time_out(later, now)
    later = attendance.lapse(later, now)
    return room if later is room else play.settle_clock(later, now)


def pull_back(room: Room, now: float) -> Room:
    """For a room that was stored under a later date: no time in it lies further ahead than it could."""

    def in_time(request: Request | None) -> Request | None:
        return request and replace(request, deadline=min(request.deadline, now + seats.REQUEST_SECONDS))

    public = replace(room.public, lead_request=in_time(room.public.lead_request))
    for team, seat in public.seats.items():
        locked_until = seat.locked_until and min(seat.locked_until, now + claims.lock_seconds(seat))
        public = public.with_seat(
            team, replace(seat, request=in_time(seat.request), locked_until=locked_until)
        )
    if public.play and (clock := public.play.clock) and clock.deadline:
        clock = replace(clock, deadline=min(clock.deadline, now + clock.left))
        public = replace(public, play=replace(public.play, clock=clock))
    if isinstance(public.show, Lesson):
        public = replace(public, show=replace(public.show, since=min(public.show.since, now)))
    seen = room.access.seen and {who: min(at, now) for who, at in room.access.seen.items()}
    pulled = room.with_public(public).with_access(replace(room.access, seen=seen))
    return room if pulled == room else pulled

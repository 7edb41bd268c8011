"""Deleting an evening."""

from spyroom.refusal import Refusal
from spyroom.room.amends import reach
from spyroom.room.authority import powers
from spyroom.room.authority.actors import identify_member
from spyroom.room.lobby import games
from spyroom.room.people import attendance, code_names, persons
from spyroom.room.record import evenings, rewriting
from spyroom.room.record.state import Evening
from spyroom.room.shows.state import Tutorial
from spyroom.room.state.archive import Archive
from spyroom.room.state.credentials import Digest
from spyroom.room.state.room import Context, Room
from spyroom.values import replace


def delete(room: Room, token: Digest | None, number: int, context: Context) -> Room:
    """Tonight is ended first. A running game goes on, and counts for the next."""
    powers.expect(room.public, identify_member(room, token), "supervise")
    evening = context.past(room).evenings.get(number)
    if evening and room.public.phase == "over" and room.public.scores.games in evening.game_numbers:
        room = games.leave_result(room, context)
    if number == room.public.tonight.number:
        room = evenings.end(room, context.now)
    past = context.past(room)
    if number not in past.evenings or number == room.public.tonight.number:
        raise Refusal("not_found", "school.no_evening")
    evening = past.evenings[number]
    left = past.without_evening(evening)
    visitors = {who for who in _named_in(past, evening) if left.known(who) is None}
    if room.public.in_game or context.now - (evening.last_played or 0) >= evenings.NIGHT_SECONDS:
        # These have come for tonight, whose report needs their names.
        visitors -= {person.id for person in room.public.players}
    room = rewriting.filing(room, past, rewriting.without_typed(left, visitors))
    room = _forgetting(code_names.forget(room, visitors), evening, left, visitors)
    public = replace(
        room.public,
        gaps=(*room.public.gaps, (evening.game_numbers.start, evening.game_numbers.stop)),
        show=room.public.show if isinstance(room.public.show, Tutorial) else None,
    )
    room = replace(room, public=public, deleted=(*room.deleted, evening))
    return room.erasing().announcing("evening_deleted")


def _named_in(past: Archive, evening: Evening) -> set[str]:
    register = past.registers.get(evening.number)
    return {*evening.people, *(register.typed if register else ())}


def _forgetting(room: Room, evening: Evening, left: Archive, visitors: set[str]) -> Room:
    """Visitors who have gone are forgotten too, unless the running game names them."""
    forgotten = visitors - {person.id for person in room.public.players} - reach.named_in_game(room.public)
    for person in (room.public.people[who] for who in evening.people if who in room.public.people):
        attended = replace(person, evenings=rewriting.attended(left, person.id))
        room = room.with_public(room.public.with_person(attended))
        if person.id in forgotten:
            room = room.with_public(room.public.without_news_of(person.name))
            room = persons.forget(attendance.going(room, attended), [person.id])
    return room

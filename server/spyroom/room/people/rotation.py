"""Whose turn it is to be spymaster, and seating them."""

import math

from spyroom.cards import Team
from spyroom.room.people import seats
from spyroom.room.people.state import Person
from spyroom.room.state.public import Public
from spyroom.room.state.room import Room


def next_spymasters(public: Public) -> dict[Team, str]:
    """For the next deal: in the lobby as far as the seats are settled, and on a result all afresh."""
    if public.in_game:
        return _choose(public, list(public.mode.seats), public.players) if public.phase == "over" else {}
    in_use = {team: public.seats[team] for team in public.mode.seats}
    settled = {team: who for team, seat in in_use.items() if (who := seat.holder or seat.offered)}
    free = [team for team, seat in in_use.items() if team not in settled and seat.is_free]
    return settled | _choose(
        public, free, [each for each in public.players if each.id not in settled.values()]
    )


def suggested(public: Public) -> dict[Team, str]:
    """For each seat that stands empty after a game."""
    if public.in_game or not public.has_dealt:
        return {}
    empty = [team for team, seat in public.seats.items() if not (seat.holder or seat.offered)]
    return {team: who for team, who in next_spymasters(public).items() if team in empty}


def seat_all(room: Room, chosen: dict[Team, str]) -> Room:
    changing = [team for team in chosen if room.public.seats[team].holder != chosen[team]]
    for team in changing:
        room = seats.vacate(room, team)
    for team in changing:
        room = seat(room, team, room.public.people[chosen[team]])
    return room


def seat(room: Room, team: Team, person: Person) -> Room:
    public = seats.without_offer(room.public, person).with_person(
        person.sitting_for(team, room.public.mode.seats)
    )
    return seats.give(room.with_public(public), team, person).announcing("seat_given", team, person.name)


def _choose(public: Public, free: list[Team], people: list[Person]) -> dict[Team, str]:
    """Of each team whoever has been spymaster least, and for a team that has nobody, anybody."""
    # Three players are no two teams, and each should get a turn at guessing.
    one_circle = len(public.mode.seats) == 1 or (public.mode.opposed and len(public.players) <= 3)
    waiting = sorted(
        (each for each in people if each.presence == "here" and each.id != public.teacher),
        key=lambda each: _turn(public, each),
    )
    chosen: dict[Team, str] = {}
    for anywhere in (one_circle, True):
        for person in waiting:
            left = [team for team in free if team not in chosen]
            teams = [team for team in left if person.team in (team, "both")] or (left if anywhere else [])
            if teams and person.id not in chosen.values():
                chosen[teams[0]] = person.id
    return chosen


def _turn(public: Public, person: Person) -> tuple[bool, int, bool]:
    """Whoever's phone missed the last game has probably gone home."""
    missed = not (person.guest or person.saw) and (person.around_for or math.inf) < public.scores.games
    return missed, person.games_as_spymaster, person.guest

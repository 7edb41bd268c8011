"""Whose turn it is to be spymaster, and seating them. Their phone makes a PIN when it next appears."""

from spyroom.game.cards import Team
from spyroom.room.people import seats
from spyroom.room.state.person import Person
from spyroom.room.state.public import Public, Seat
from spyroom.room.state.room import Room


def next_spymasters(public: Public) -> dict[Team, str]:
    """For the next deal: in the lobby as far as the seats are settled, and on a result all afresh."""
    if public.play:
        return _choose(public, list(public.mode.seats), public.players) if public.phase == "over" else {}
    settled = {
        team: who
        for team in public.mode.seats
        if (who := public.seats[team].holder or public.seats[team].offered)
    }
    free = [team for team in public.mode.seats if team not in settled and public.seats[team].is_free]
    return settled | _choose(
        public, free, [each for each in public.players if each.id not in settled.values()]
    )


def suggested(public: Public) -> dict[Team, str]:
    """For each seat that stands empty after a game."""
    if public.play or not public.has_dealt:
        return {}
    settled = {who for each in public.seats.values() for who in (each.holder, each.offered)}
    return {team: who for team, who in next_spymasters(public).items() if who not in settled}


def seat_all(room: Room, chosen: dict[Team, str]) -> Room:
    changing = [team for team in chosen if room.public.seats[team].holder != chosen[team]]
    for team in changing:
        room = seats.with_seat(seats.unseat(room, team), team, Seat(), None)
    for team in changing:
        room = seat(room, team, room.public.people[chosen[team]])
    return room


def seat(room: Room, team: Team, person: Person) -> Room:
    public = seats.without_offer(room.public, person).with_person(
        person.sitting_for(team, room.public.mode.seats)
    )
    room = seats.with_seat(room.with_public(public), team, Seat(person.id), None)
    return room.announcing("seat_taken", team, person.name)


def _choose(public: Public, free: list[Team], people: list[Person]) -> dict[Team, str]:
    """Of each team whoever has been spymaster least, and for a team that has nobody, anybody."""
    # Three players are no two teams, and each should get a turn at guessing.
    one_circle = len(public.mode.seats) == 1 or (public.mode.opposed and len(public.players) <= 3)
    waiting = sorted(
        (each for each in people if each.presence == "here" and each.id != public.teacher), key=_turn
    )
    chosen: dict[Team, str] = {}
    for anywhere in (one_circle, True):
        for person in waiting:
            left = [team for team in free if team not in chosen]
            teams = [team for team in left if person.team in (team, "both")] or (left if anywhere else [])
            if teams and person.id not in chosen.values():
                chosen[teams[0]] = person.id
    return chosen


def _turn(person: Person) -> tuple[int, bool]:
    return person.games_as_spymaster, person.guest

"""Who plays for which team, who guesses, and whose turn it is to be spymaster."""

from random import Random

from spyroom.game.cards import Team
from spyroom.refusal import Refusal
from spyroom.room.person import Person, PlaysFor
from spyroom.room.public import Public
from spyroom.values import replace


def sides_of(room: Public, person: Person) -> tuple[Team, ...]:
    """Where there is only one team, everybody is on it. A spymaster plays for their seat alone."""
    seats = room.mode.seats
    if person.team == "both" or _guesses_alone(room, person):
        return (seat,) if (seat := room.seat_of(person)) else seats
    return seats if len(seats) == 1 else (person.team,)


def operatives(room: Public) -> list[Person]:
    return [person for person in room.players if not room.seat_of(person)]


def lone_operative(room: Public) -> Person | None:
    """The third of three players, who would leave one team without a guesser."""
    waiting = operatives(room)
    seated = all(room.seats[team].holder for team in room.mode.seats)
    return waiting[0] if room.mode.opposed and seated and len(waiting) == 1 else None


def without_guessers(room: Public) -> list[Team]:
    """The teams whose spymaster would have nobody to give clues to."""
    guessing = {side for person in operatives(room) for side in sides_of(room, person)}
    return [] if room.mode.seats_guess else [team for team in room.mode.seats if team not in guessing]


def arriving(room: Public, person: Person) -> Public:
    return room.with_person(replace(person, presence="here")).announcing_in_game("player_joined", person)


def change_team(room: Public, person: Person, team: PlaysFor) -> Public:
    if room.seat_of(person):
        raise Refusal("not_now", "seats.leave_first", name=person.name)
    if team == person.team:
        return room
    moved = replace(person, team=team)
    return room.with_person(moved).announcing_in_game("team_changed", moved)


def shuffle(room: Public, chance: Random) -> Public:
    room.expect_lobby()
    waiting = operatives(room)
    teams = chance.sample(room.mode.seats, len(room.mode.seats))
    for place, person in enumerate(chance.sample(waiting, len(waiting))):
        room = room.with_person(replace(person, team=teams[place % len(teams)]))
    return room.announcing("teams_shuffled")


def close_room(room: Public, *, closed: bool) -> Public:
    if closed == room.closed:
        return room
    return replace(room, closed=closed).announcing("room_closed" if closed else "room_opened")


def next_spymasters(room: Public) -> dict[Team, str]:
    """For each empty seat after a game, whoever of that team has been spymaster least."""
    suggested: dict[Team, str] = {}
    if room.play or not room.has_dealt:
        return suggested
    # Three players are no two teams, and each should get a turn at guessing.
    one_circle = room.mode.opposed and len(room.players) <= 3
    free = [team for team in room.mode.seats if not (room.seats[team].holder or room.seats[team].offered)]
    offered = [seat.offered for seat in room.seats.values()]
    waiting = [person for person in operatives(room) if person.id not in offered]
    for person in sorted(waiting, key=lambda person: person.games_as_spymaster):
        teams = [*sides_of(room, person), *(free if one_circle else ())]
        if team := next((team for team in teams if team in free), None):
            suggested[team] = person.id
            free.remove(team)
    return suggested


def _guesses_alone(room: Public, person: Person) -> bool:
    """A lone operative also guesses for a team that has nobody, even once latecomers join their own."""
    if not (room.play and room.mode.opposed and _may_guess(person)):
        return False
    was_alone = room.play.lone_guesser == person.id
    for other in room.people.values():
        if _may_guess(other) and other.id != person.id and not (was_alone and other.team == person.team):
            return False
    return True


def _may_guess(person: Person) -> bool:
    return person.presence == "here" and not person.seen_key

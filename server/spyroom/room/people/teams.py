"""Who plays for which team, who guesses, and whose turn it is to be spymaster."""

from spyroom.game.cards import Team
from spyroom.refusal import Refusal
from spyroom.room.state.person import Person, PlaysFor
from spyroom.room.state.public import Public
from spyroom.values import replace


def sides_of(public: Public, person: Person) -> tuple[Team, ...]:
    """Where there is only one team, everybody is on it. A spymaster plays for their seat alone."""
    seats = public.mode.seats
    if person.team == "both" or _guesses_alone(public, person):
        return (seat,) if (seat := public.seat_of(person)) else seats
    return seats if len(seats) == 1 else (person.team,)


def operatives(public: Public) -> list[Person]:
    return [person for person in public.players if not public.seat_of(person)]


def lone_operative(public: Public) -> Person | None:
    """The third of three players, who would leave one team without a guesser."""
    waiting = operatives(public)
    seated = all(public.seats[team].holder for team in public.mode.seats)
    return waiting[0] if public.mode.opposed and seated and len(waiting) == 1 else None


def without_guessers(public: Public) -> list[Team]:
    """The teams whose spymaster would have nobody to give clues to."""
    guessing = {side for person in operatives(public) for side in sides_of(public, person)}
    return [] if public.mode.seats_guess else [team for team in public.mode.seats if team not in guessing]


def arriving(public: Public, person: Person) -> Public:
    return public.with_person(replace(person, presence="here")).announcing_in_game("player_joined", person)


def change_team(public: Public, person: Person, team: PlaysFor) -> Public:
    if public.seat_of(person):
        raise Refusal("not_now", "seats.leave_first", name=person.name)
    if team == person.team:
        return public
    moved = replace(person, team=team)
    return public.with_person(moved).announcing_in_game("team_changed", moved)


def next_spymasters(public: Public) -> dict[Team, str]:
    """For each empty seat after a game, whoever of that team has been spymaster least."""
    suggested: dict[Team, str] = {}
    if public.play or not public.has_dealt:
        return suggested
    # Three players are no two teams, and each should get a turn at guessing.
    one_circle = public.mode.opposed and len(public.players) <= 3
    free = [
        team for team in public.mode.seats if not (public.seats[team].holder or public.seats[team].offered)
    ]
    offered = [seat.offered for seat in public.seats.values()]
    waiting = [person for person in operatives(public) if person.id not in offered]
    for person in sorted(waiting, key=lambda person: person.games_as_spymaster):
        teams = [*sides_of(public, person), *(free if one_circle else ())]
        if team := next((team for team in teams if team in free), None):
            suggested[team] = person.id
            free.remove(team)
    return suggested


def _guesses_alone(public: Public, person: Person) -> bool:
    """A lone operative also guesses for a team that has nobody, even once latecomers join their own."""
    if not (public.play and public.mode.opposed and _may_guess(person)):
        return False
    was_alone = public.play.lone_guesser == person.id
    for other in public.people.values():
        if _may_guess(other) and other.id != person.id and not (was_alone and other.team == person.team):
            return False
    return True


def _may_guess(person: Person) -> bool:
    return person.presence == "here" and not person.saw

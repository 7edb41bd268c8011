"""Who plays for which team, who guesses, and whose turn it is to be spymaster."""

from collections.abc import Mapping

from spyroom.cards import TEAMS, Team
from spyroom.refusal import Refusal
from spyroom.room.authority.actors import Actor
from spyroom.room.people.state import FACES, UNLIKE_FACES, Person, PlaysFor
from spyroom.room.state.public import Public
from spyroom.values import replace


def sides_of(public: Public, person: Person) -> tuple[Team, ...]:
    """Where there is only one team, everybody is on it. A spymaster plays for their seat alone."""
    mode = public.mode
    if not mode.seats:
        return ()
    if person.team == "both" or (mode.opposed and _guesses_alone(public, person)):
        return (seat,) if (seat := public.seat_of(person)) else mode.seats
    return mode.seats if len(mode.seats) == 1 else (person.team,)


def operatives(public: Public) -> list[Person]:
    return [person for person in public.players if not public.seat_of(person)]


def lone_operative(public: Public, spymasters: Mapping[Team, str]) -> Person | None:
    """The third of three players, who would leave one team without a guesser."""
    others = _others(public, spymasters)
    seated = spymasters.keys() >= set(public.mode.seats)
    return others[0] if public.mode.opposed and seated and len(others) == 1 else None


def without_guessers(public: Public, spymasters: Mapping[Team, str]) -> list[Team]:
    """The teams whose spymaster would have nobody to give clues to."""
    others = _others(public, spymasters)
    in_need = () if public.mode.seats_guess else public.mode.seats
    return [team for team in in_need if not any(team in sides_of(public, person) for person in others)]


def _others(public: Public, spymasters: Mapping[Team, str]) -> list[Person]:
    seated = set(spymasters.values())
    return [person for person in public.players if person.id not in seated]


def arriving(public: Public, person: Person) -> Public:
    worn = {each.face for each in public.players if each.id != person.id}
    faces = (person.face, *UNLIKE_FACES, *range(FACES))
    face = next((face for face in faces if face not in worn or person.code_name), person.face)
    arrived = replace(person, presence="here", face=face, around_for=None)
    return public.with_person(arrived).announcing_in_game("player_joined", person)


def returning(public: Public, person: Person) -> Public:
    return arriving(public, replace(person, team=on_return(public, person)))


def on_return(public: Public, person: Person) -> PlaysFor:
    """Whoever comes back keeps their team, unless it is the larger one and no game is on."""
    sizes = [each.team for each in public.players if each.presence == "here"]
    smaller = min(TEAMS, key=sizes.count)
    movable = public.mode.opposed and public.between_games and person.team != "both"
    return smaller if movable and sizes.count(person.team) > sizes.count(smaller) else person.team


def change_team(public: Public, person: Person, team: PlaysFor) -> Public:
    if public.seat_of(person):
        raise Refusal("not_now", "seats.leave_first", name=person.name)
    if team == person.team:
        return public
    moved = replace(person, team=team)
    return public.with_person(moved).announcing_in_game("team_changed", moved)


def smaller_team(public: Public) -> Team:
    return min(public.mode.seats or TEAMS, key=[person.team for person in public.players].count)


def split_if_one_team(public: Public) -> Public:
    """After a game with a single team, whose players never chose one."""
    if any(person.team == "blue" for person in public.players):
        return public
    for person in operatives(public)[::-1]:
        reds, blues = ([each.team for each in public.players].count(team) for team in TEAMS)
        if person.team == "red" and reds > blues + 1:
            public = public.with_person(replace(person, team="blue"))
    return public


def _guesses_alone(public: Public, person: Person) -> bool:
    """A lone operative also guesses for a team that has nobody, even once latecomers join their own."""
    if public.play is None or person.saw or person.presence != "here":
        return False
    was_alone = public.play.lone_guesser == person.id
    for other in public.people.values():
        is_company = not other.saw and other.presence == "here" and other.id != person.id
        if is_company and not (was_alone and other.team == person.team):
            return False
    return True


def sides_for(public: Public, actor: Actor) -> tuple[Team, ...]:
    """The sides whose guesses this actor makes. A host, and a supervising lead, make everybody's."""
    supervises = actor.id == public.teacher and not actor.seat
    return sides_of(public, actor.person) if actor.person and not supervises else public.mode.seats

"""Correcting a name, and making one person of two."""

from typing import Literal

from spyroom.refusal import Refusal
from spyroom.room.amends import reach
from spyroom.room.authority import cases, powers
from spyroom.room.authority.actors import Actor
from spyroom.room.command import Command
from spyroom.room.lobby import games
from spyroom.room.people import attendance, code_names, persons, players, seats, teams
from spyroom.room.people.state import Person
from spyroom.room.record import rewriting
from spyroom.room.record.state import Known
from spyroom.room.state.fields import Name
from spyroom.room.state.room import Context, Room
from spyroom.values import replace


class Rename(Command):
    """Correct your own name, or from the table another player's. Results follow the person.

    From a host or a teacher it also reaches whoever has left, and the old name leaves the record."""

    needs = ("choose", "manage")

    type: Literal["rename"]
    name: Name
    player: str | None = None

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        public = room.public
        person = (
            reach.expect_person(room, actor, self.player, context) if self.player else actor.expect_person()
        )
        if person != actor.person:
            powers.expect(public, actor, "manage")
        code_names.expect_own_name(person)
        if (other := public.named(self.name)) and other != person:
            key = "people.name_taken" if other in public.players else "people.name_known"
            raise Refusal("name_taken", key, name=other.name, player=other.id)
        if self.name == person.name:
            return room
        if person.id in public.people:
            room = room.with_public(public.with_person(replace(person, name=self.name)))
        if not powers.may_amend(public, actor):
            return room.announcing("player_renamed", name=self.name, was=person.name)
        past = context.past(room)
        room = rewriting.filing(room, past, rewriting.renaming(past, person.id, self.name)).erasing()
        return room.with_public(room.public.without_news_of(person.name)).announcing(
            "player_renamed", name=self.name
        )


class ThatIsMe(Command):
    """Be somebody whom the room knows, after joining under another name. Your team, seat and lead come along.

    What you have played so far stays under that other name, until a host sends `merge`."""

    needs = ("choose",)

    type: Literal["that_is_me"]
    player: str

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        public = room.public
        slip = actor.expect_person()
        person = persons.expect_known(public, self.player)
        if person == slip:
            return room
        for each in (slip, person):
            code_names.expect_own_name(each)
        if slip.guest or (public.in_game and (slip.saw or public.seat_of(slip) or public.has_hand(slip))):
            raise Refusal("not_now", "people.after_game")
        cases.expect_may_become(public, actor, person, slip)
        room = _taking_over(persons.without_hand(room, person), slip, person, context.now)
        if not (slip.evenings or slip.id in reach.named_in_game(public)):
            room = persons.forget(room, [slip.id])
        return room.announcing("player_renamed", name=person.name, was=slip.name)


class Merge(Command):
    """Make two persons one, with the name of `into` and the results of both. Between games."""

    needs = ("amend",)

    type: Literal["merge"]
    player: str
    into: str

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        room = games.leave_result(room, context) if room.public.in_game else room
        double, person = (reach.expect_person(room, actor, who, context) for who in (self.player, self.into))
        past = context.past(room)
        both = {double.id, person.id}
        if len(both) == 1:
            raise Refusal("invalid", "people.same_person")
        if room.public.teacher in both:
            raise Refusal("invalid", "school.not_a_pupil")
        for game in past.games.values():
            if both <= {player.id for player in game.players}:
                raise Refusal("invalid", "people.played_together", name=double.name, other=person.name)
        merged = rewriting.merging(past, double.id, person.id, Known(person.name, person.face))
        if typed := room.secret.typed.get(person.id) or past.typed(person.id):
            merged = rewriting.retyping(merged, person.id, typed)
        room = rewriting.filing(room, past, merged).erasing()
        if double.id in room.public.people or person.id in room.public.people:
            room = _as_one(
                room, double, replace(person, evenings=rewriting.attended(merged, person.id)), context
            )
        public = room.public if double.name == person.name else room.public.without_news_of(double.name)
        return room.with_public(public).announcing("players_merged", name=person.name)


def _as_one(room: Room, double: Person, person: Person, context: Context) -> Room:
    """Of two phones, the one that is in use stays."""
    public = room.public
    tokens = room.access.tokens
    if person.id not in public.people:
        # The room had forgotten them, and has perhaps given their name to a third.
        if public.named(person.name) != double:
            person = persons.renamed(public, person, person.name)
        person = replace(person, code_name=double.code_name)
    in_use = [tokens[token].who for token in context.connected if token in tokens]
    keeps_phone = person.presence == "here" and (person.id in in_use or double.id not in in_use)
    room = room.with_public(public.with_person(person))
    if double.presence == "here" and not keeps_phone:
        room = _taking_over(room, double, person, context.now)
    elif double.id in public.people:
        room = _leaving(room, double)
    if person.code_name and person.id not in room.secret.typed and double.id in room.secret.typed:
        room = code_names.noting(room, person, room.secret.typed[double.id])
    return code_names.forget(persons.forget(room, [double.id]), [double.id])


def _taking_over(room: Room, slip: Person, person: Person, now: float) -> Room:
    """The slip's phone, team, seat and lead become the person's, whose own are given up."""
    before = room.public
    access = room.access
    team = before.seat_of(slip)
    room = _leaving(_leaving(room, person), slip)
    arrived = replace(person, team=slip.team, guest=slip.guest, has_pin=False)
    room = room.with_public(teams.arriving(room.public, arrived))
    for token, bearer in access.tokens.items():
        if bearer.who == slip.id:
            room = room.with_access(room.access.granting(token, replace(bearer, who=person.id)))
    if team:
        room = seats.with_seat(
            room, team, replace(before.seats[team], holder=person.id), access.pins.get(team)
        )
    if before.lead == slip.id:
        room = room.with_public(replace(room.public, lead=person.id, lead_is_trusted=before.lead_is_trusted))
    # None of these steps is news by itself.
    room = room.with_public(replace(room.public, announcements=before.announcements))
    return attendance.see_person(room, person.id, now)


def _leaving(room: Room, person: Person) -> Room:
    if team := room.public.seat_of(person):
        room = seats.vacate(room, team)
    return players.without(room, person, "left")

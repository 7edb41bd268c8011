"""What players and the table do about those who are in the room."""

from typing import Annotated, Literal

from pydantic import Field

from spyroom.cards import TEAMS
from spyroom.refusal import Refusal
from spyroom.room.authority import powers
from spyroom.room.authority.actors import Actor
from spyroom.room.command import AtRevision, Command
from spyroom.room.door.state import Bearer
from spyroom.room.people import attendance, code_names, persons, seats, teams
from spyroom.room.people.state import FACES, Person, PlaysFor, Presence
from spyroom.room.state.fields import Name
from spyroom.room.state.room import Context, Room
from spyroom.values import replace


class AboutPlayer(AtRevision):
    needs = ("manage",)

    player: str

    def topics(self, actor: Actor) -> list[str]:
        return [self.player]


class AddGuest(AtRevision):
    """Add a person who has no phone, without `team` to the smaller one."""

    needs = ("manage",)

    type: Literal["add_guest"]
    name: Name
    team: PlaysFor | None = None

    def topics(self, actor: Actor) -> list[str]:
        return [f"guest {self.name}"]

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        if present := room.public.player_named(self.name):
            raise Refusal("invalid", "people.name_taken", name=present.name, player=present.id)
        persons.expect_space(room.public)
        room, person = persons.enter(room, self.name, self.team, context)
        return room.with_public(teams.arriving(room.public, replace(person, guest=True)))


class SetFace(Command):
    """Choose your own face, or from the table another player's. Whoever wears it gets the old one."""

    needs = ("play", "manage")

    type: Literal["set_face"]
    face: Annotated[int, Field(ge=0, lt=FACES)]
    player: str | None = None

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        public = room.public
        person = actor.expect_person() if self.player is None else public.expect_player(self.player)
        if person != actor.person:
            powers.expect(public, actor, "manage")
        swapped = {
            each.id: replace(each, face=person.face) for each in public.players if each.face == self.face
        }
        for changing in (person, *swapped.values()):
            code_names.expect_own_name(changing)
        people = public.people | swapped | {person.id: replace(person, face=self.face)}
        return room.with_public(replace(public, people=people))


class ChangeTeam(AtRevision):
    """Play for another team."""

    needs = ("choose",)

    type: Literal["change_team"]
    team: PlaysFor

    def topics(self, actor: Actor) -> list[str]:
        return [actor.expect_person().id]

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        return room.with_public(teams.change_team(room.public, actor.expect_person(), self.team))


class MovePlayer(AboutPlayer):
    """Put a player on another team."""

    type: Literal["move_player"]
    team: PlaysFor

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        public = room.public
        return room.with_public(teams.change_team(public, public.expect_player(self.player), self.team))


class ShuffleTeams(AtRevision):
    """Split the operatives at random into even teams, in the lobby."""

    needs = ("manage",)

    type: Literal["shuffle_teams"]

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        public = room.public
        chance = context.chance
        public.expect_lobby()
        seats = public.mode.seats or TEAMS
        waiting = teams.operatives(public)
        sides = chance.sample(seats, len(seats))
        for place, person in enumerate(chance.sample(waiting, len(waiting))):
            public = public.with_person(replace(person, team=sides[place % len(sides)]))
        return room.with_public(public.announcing("teams_shuffled"))


class Leave(Command):
    """Leave the room."""

    needs = ("play",)

    type: Literal["leave"]

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        person = actor.expect_person()
        if team := room.public.seat_of(person):
            room = seats.empty(room, team, "seat_left")
        return without(
            room.with_public(room.public.announcing_in_game("player_left", person)), person, "left"
        )


class SendHome(AboutPlayer):
    """Say that a player has gone. They are away until they tap, and keep their results."""

    type: Literal["send_home"]

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        person = room.public.expect_player(self.player)
        if team := room.public.seat_of(person):
            powers.expect(room.public, actor, "assign_seats")
            room = seats.empty(room, team)
        return attendance.going(room, replace(person, presence="home")).announcing(
            "sent_home", name=person.name
        )


class BeBack(Command):
    """Be among the players again, after being sent home."""

    needs = ("play",)

    type: Literal["be_back"]

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        # Sending any command has done that already.
        return room


def without(room: Room, person: Person, presence: Presence) -> Room:
    room = room.with_access(room.access.revoking(Bearer(person.id)))
    return attendance.going(room, replace(person, presence=presence))

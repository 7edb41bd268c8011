"""From the lobby to a game, and back."""

from typing import Annotated, Literal

from pydantic import Field

from spyroom.cards import TEAMS, Team
from spyroom.refusal import Refusal
from spyroom.room.authority.actors import Actor
from spyroom.room.command import AtStep
from spyroom.room.people import attendance, pins, rotation, seats
from spyroom.room.settings.choices import configure
from spyroom.room.state.fields import MissionId, Pin
from spyroom.room.state.room import Context, Room
from spyroom.values import replace


class _Deals(AtStep):
    needs = ("run",)

    pins: Annotated[
        dict[str, Pin], Field(max_length=len(TEAMS), description="By id, what guests with `needs_pin` chose")
    ] = Field(default_factory=dict)
    pass_and_play: Annotated[bool, Field(description="This host's device goes round the table")] = False

    def dealing(self, room: Room, spymasters: dict[Team, str], actor: Actor, context: Context) -> Room:
        room = seats.renew(pins.choose(rotation.seat_all(room, spymasters), self.pins, context.chance))
        # The guessers may get this device before any spymaster has opened a seat on it.
        if self.pass_and_play or self.pins:
            room = room.with_access(room.access.passing(actor.screen))
        return context.games.of(room.public).deal(cleared_for_deal(room, context.now), context)


class Start(_Deals):
    """Deal, once the seats are taken. With `seat_next`, the view's `next_spymasters` are seated first."""

    type: Literal["start"]
    seat_next: bool = False

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        room.public.expect_lobby()
        spymasters = rotation.next_spymasters(room.public) if self.seat_next else {}
        return self.dealing(room, spymasters, actor, context)


class NextGame(AtStep):
    """Go back to the lobby, abandoning an unfinished game. With `new_pins`, its guests choose theirs anew."""

    needs = ("run",)

    type: Literal["next_game"]
    keep_spymasters: bool
    new_pins: bool = False

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        if self.new_pins:
            room = pins.forget(room, (seat.holder for seat in room.public.seats.values()))
        return back_to_lobby(room, context, keep_spymasters=self.keep_spymasters)


class PlayAgain(_Deals):
    """From a result to the next deal, with the view's `next_spymasters`, and with `mission` of that one."""

    type: Literal["play_again"]
    mission: MissionId | None = None

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        spymasters = rotation.next_spymasters(room.public)
        room = leave_result(room, context)
        if self.mission:
            room = configure(room, actor, {"mission": self.mission}, context)
        return self.dealing(room, spymasters, actor, context)


def leave_result(room: Room, context: Context) -> Room:
    """The spymasters stay."""
    if room.public.phase != "over":
        raise Refusal("not_now", "lobby.only" if room.public.in_game else "play.in_lobby")
    return back_to_lobby(room, context, keep_spymasters=True)


def back_to_lobby(room: Room, context: Context, *, keep_spymasters: bool) -> Room:
    if room.public.expect_game().phase != "over":
        room = room.announcing("game_abandoned")
    room = context.games.of(room.public).close_result(room)
    room = room.with_public(replace(room.public, show=None, lobby_news=room.public.next_news))
    for team in () if keep_spymasters else TEAMS:
        room = seats.empty(room, team)
    public = replace(room.public, step=room.public.step + 1, play=None, overnight=False)
    for person in public.people.values():
        if person.saw:
            public = public.with_person(replace(person, saw=()))
    return attendance.settle(room.with_public(public).with_play_secret(None))


def cleared_for_deal(room: Room, now: float) -> Room:
    public = room.public
    news = tuple(news for news in public.announcements if news.id >= public.lobby_news)
    public = replace(public, step=public.step + 1, show=None, has_dealt=True, made_way={}, announcements=news)
    return room.with_public(replace(public, played_at=now))

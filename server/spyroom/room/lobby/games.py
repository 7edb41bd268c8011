"""From the lobby to a game, and back."""

from typing import Annotated, Literal

from pydantic import Field

from spyroom.cards import TEAMS, Team
from spyroom.games.party import starting
from spyroom.games.teams import clock
from spyroom.games.teams.rules.game import TeamGame
from spyroom.games.teams.rules.modes import MODES, AnyMode
from spyroom.games.teams.state import TeamPlay
from spyroom.refusal import Refusal
from spyroom.room.authority.actors import Actor
from spyroom.room.cards import dealing
from spyroom.room.command import AtStep
from spyroom.room.people import attendance, pins, rotation, seats, teams
from spyroom.room.record.counting import put_on_record
from spyroom.room.state.fields import Pin
from spyroom.room.state.room import Context, Room
from spyroom.room.state.secret import TeamSecret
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
        return deal(room, context)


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
        return back_to_lobby(room, keep_spymasters=self.keep_spymasters)


class PlayAgain(_Deals):
    """From a result to the next deal, with the view's `next_spymasters`."""

    type: Literal["play_again"]

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        spymasters = rotation.next_spymasters(room.public)
        return self.dealing(leave_result(room, keep_spymasters=True), spymasters, actor, context)


def leave_result(room: Room, *, keep_spymasters: bool) -> Room:
    if room.public.phase != "over":
        raise Refusal("not_now", "lobby.only" if room.public.in_game else "play.in_lobby")
    return back_to_lobby(room, keep_spymasters=keep_spymasters)


def back_to_lobby(room: Room, *, keep_spymasters: bool) -> Room:
    if room.public.phase != "over":
        room = room.announcing("game_abandoned")
    room = room if room.public.party else put_on_record(room)
    room = room.with_public(replace(room.public, show=None, lobby_news=room.public.next_news))
    for team in () if keep_spymasters else TEAMS:
        room = seats.empty(room, team)
    public = replace(room.public, step=room.public.step + 1, play=None, party=None, overnight=False)
    for person in public.people.values():
        if person.saw:
            public = public.with_person(replace(person, saw=()))
    return attendance.settle(room.with_public(public).with_secret(replace(room.secret, play=None, hands={})))


def deal(room: Room, context: Context, practised: tuple[str, ...] = ()) -> Room:
    public = room.public
    news = tuple(news for news in public.announcements if news.id >= public.lobby_news)
    public = replace(public, step=public.step + 1, show=None, has_dealt=True, made_way={}, announcements=news)
    public = replace(public, played_at=context.now)
    if mode := MODES.get(public.settings.mode):
        return _deal_to_teams(room.with_public(public), mode, context)
    return starting.first_round(room.with_public(public), context, practised)


def _deal_to_teams(room: Room, mode: type[AnyMode], context: Context) -> Room:
    public, settings = room.public, room.public.settings
    for team in mode.seats:
        holder = public.holder(team)
        if holder is None:
            raise Refusal("not_now", "lobby.seat_needed", team=settings.name_of(team))
        if public.needs_pin(holder):
            raise Refusal("not_now", "lobby.pin_needed", name=holder.name)
        public = public.with_person(
            replace(holder, saw=(team,), games_as_spymaster=holder.games_as_spymaster + 1)
        )
    cards, deck = dealing.draw(room, context.banks, context.chance)
    last_starter = public.last_starter.get(settings.mode)
    game = TeamGame.deal(mode, settings.options, settings.layout, cards, last_starter, context.chance)
    lone = teams.lone_operative(public)
    play = TeamPlay(
        board=game.board,
        dealt=context.now,
        languages=dealing.languages(room, cards),
        lone_guesser=lone.id if lone else None,
        timer=settings.timer,
        vote=settings.vote,
        clock=clock.follow(None, settings.timer, game.board, game.board, context.now),
    )
    public = replace(
        public, play=play, last_starter=public.last_starter | {settings.mode: game.board.starter}
    )
    public = public.announcing("game_dealt", game.board.turn if len(game.board.givers) == 1 else None)
    return room.with_public(public).with_secret(replace(room.secret, deck=deck, play=TeamSecret(game.key)))

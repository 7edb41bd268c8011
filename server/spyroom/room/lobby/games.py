"""From the lobby to a game, and back."""

from typing import Literal

from spyroom.game.cards import TEAMS
from spyroom.game.game import Game
from spyroom.refusal import Refusal
from spyroom.room.authority.actors import Actor
from spyroom.room.command import AtStep
from spyroom.room.lobby import dealing
from spyroom.room.people import rotation, seats, teams
from spyroom.room.record.counting import put_on_record
from spyroom.room.state import clock
from spyroom.room.state.play import Play
from spyroom.room.state.room import Context, Room
from spyroom.room.state.secret import Hidden
from spyroom.values import replace


class Start(AtStep):
    """Deal, once the seats are taken. With `seat_next`, the view's `next_spymasters` are seated first."""

    needs = ("run",)

    type: Literal["start"]
    seat_next: bool = False

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        room.public.expect_lobby()
        if self.seat_next:
            room = rotation.seat_all(room, rotation.next_spymasters(room.public))
        return _deal(room, context)


class NextGame(AtStep):
    """Go back to the lobby, abandoning an unfinished game."""

    needs = ("run",)

    type: Literal["next_game"]
    keep_spymasters: bool

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        return back_to_lobby(room, keep_spymasters=self.keep_spymasters)


class PlayAgain(AtStep):
    """From a result to the next deal, with the view's `next_spymasters`."""

    needs = ("run",)

    type: Literal["play_again"]

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        chosen = rotation.next_spymasters(room.public)
        return _deal(rotation.seat_all(leave_result(room, keep_spymasters=True), chosen), context)


def leave_result(room: Room, *, keep_spymasters: bool) -> Room:
    if room.game.board.phase != "over":
        raise Refusal("not_now", "lobby.only")
    return back_to_lobby(room, keep_spymasters=keep_spymasters)


def back_to_lobby(room: Room, *, keep_spymasters: bool) -> Room:
    if room.game.board.phase != "over":
        room = room.announcing("game_abandoned")
    room = put_on_record(room)
    room = room.with_public(replace(room.public, show=None, lobby_news=room.public.next_news))
    for team in () if keep_spymasters else TEAMS:
        room = seats.empty(room, team)
    public = replace(room.public, step=room.public.step + 1, play=None)
    for person in public.people.values():
        if person.saw:
            public = public.with_person(replace(person, saw=()))
    return room.with_public(public).with_secret(replace(room.secret, play=None))


def _deal(room: Room, context: Context) -> Room:
    public, settings = room.public, room.public.settings
    for team in public.mode.seats:
        holder = public.holder(team)
        if holder is None:
            raise Refusal("not_now", "lobby.seat_needed", team=settings.name_of(team))
        public = public.with_person(
            replace(holder, saw=(team,), games_as_spymaster=holder.games_as_spymaster + 1)
        )
    cards, deck = dealing.draw(room, context.banks, context.chance)
    last_starter = public.last_starter.get(settings.mode)
    game = Game.deal(public.mode, settings.options, settings.layout, cards, last_starter, context.chance)
    languages = {*(card.language for card in cards), *dealing.own_words(room).languages} - {""}
    lone = teams.lone_operative(public)
    play = Play(
        board=game.board,
        languages=tuple(sorted(languages)),
        lone_guesser=lone.id if lone else None,
        clock=clock.follow(None, settings.timer, game.board, game.board, context.now),
    )
    public = replace(
        public,
        step=public.step + 1,
        play=play,
        show=None,
        made_way={},
        has_dealt=True,
        last_starter=public.last_starter | {settings.mode: game.board.starter},
        announcements=tuple(news for news in public.announcements if news.id >= public.lobby_news),
    ).announcing("game_dealt", game.board.turn if len(game.board.givers) == 1 else None)
    return room.with_public(public).with_secret(replace(room.secret, deck=deck, play=Hidden(game.key)))

"""Dealing a team game."""

from typing import cast

from spyroom.games.teams import clock
from spyroom.games.teams.rules.keyed_board import KeyedBoard
from spyroom.games.teams.rules.modes import AnyMode
from spyroom.games.teams.state import TeamPlay, TeamSecret
from spyroom.refusal import Refusal
from spyroom.room.cards import dealing
from spyroom.room.people import teams
from spyroom.room.state.room import Context, Room
from spyroom.values import replace


def deal(room: Room, context: Context) -> Room:
    public = room.public
    settings = public.settings
    mode = cast(type[AnyMode], settings.mode)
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
    last_starter = public.last_starter.get(mode.name)
    game = KeyedBoard.deal(mode, settings.options, settings.layout, cards, last_starter, context.chance)
    lone = teams.lone_operative(public, public.holders)
    play = TeamPlay(
        board=game.board,
        dealt=context.now,
        languages=dealing.languages(room, cards),
        lone_guesser=lone.id if lone else None,
        timer=settings.timer,
        vote=settings.vote,
        clock=clock.follow(None, settings.timer, game.board, game.board, context.now),
    )
    public = replace(public, play=play, last_starter=public.last_starter | {mode.name: game.board.starter})
    public = public.announcing("game_dealt", game.board.turn if len(game.board.givers) == 1 else None)
    return room.with_public(public).with_secret(replace(room.secret, deck=deck, play=TeamSecret(game.key)))

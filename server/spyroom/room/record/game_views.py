"""Finished games, whole."""

from collections.abc import Iterable

from typing_extensions import TypedDict

from spyroom.room.board_views import CardView, LayoutView, card_views, layout_view
from spyroom.room.people.views import FaceView, face_view
from spyroom.room.record.evening_views import StandingView, standing_views
from spyroom.room.record.state import PastGame
from spyroom.room.state.game import Games, with_fields
from spyroom.room.state.listed import ModeName
from spyroom.room.state.room import Room


class PastGameView(TypedDict):
    """`people` has everybody whom it names."""

    number: int
    ended: float | None
    evening: int
    mode: ModeName
    layout: LayoutView
    cards: list[CardView]
    winners: list[str]
    people: dict[str, FaceView]


class GamesView(TypedDict):
    games: list[PastGameView]
    standings: list[StandingView]


def games_view(room: Room, played: Iterable[PastGame], games: Games) -> GamesView:
    return {
        "games": [_past_game_view(room, game, games) for game in played],
        "standings": standing_views(room.public, room.public.tonight),
    }


def _past_game_view(room: Room, game: PastGame, games: Games) -> PastGameView:
    story = game.story.without_pictures(room.public.aside)
    view: PastGameView = {
        "number": game.number,
        "ended": game.ended,
        "evening": game.evening,
        "mode": story.mode,
        "layout": layout_view(story.layout),
        "cards": card_views(story.cards),
        "winners": [player.id for player in game.players if player.won],
        "people": {who: face_view(room.public.people.get(who, then)) for who, then in game.people.items()},
    }
    return with_fields(view, (each.story_view(story) for each in games.all))

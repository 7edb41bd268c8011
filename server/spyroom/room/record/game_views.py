"""Finished games, whole."""

from collections.abc import Iterable
from typing import NotRequired

from typing_extensions import TypedDict

from spyroom.cards import Team
from spyroom.games.party.rules.party import Party
from spyroom.games.party.views import RoundView, round_view
from spyroom.games.teams.rules.key import Side, both_sides
from spyroom.games.teams.rules.modes import ModeName
from spyroom.games.teams.views import ResultView, TurnView, history_view, result_view
from spyroom.room.cards.views import CardView, LayoutView, card_views, layout_view
from spyroom.room.people.views import FaceView, face_view
from spyroom.room.record.evening_views import StandingView, standing_views
from spyroom.room.state.past import PastGame
from spyroom.room.state.room import Room


class PastGameView(TypedDict):
    """`people` has everybody whom it names. A party game has `rounds` and `scores`."""

    number: int
    ended: float | None
    evening: int
    mode: ModeName
    layout: LayoutView
    cards: list[CardView]
    key: Side
    sides: dict[Team, Side] | None
    history: list[TurnView]
    givers: list[str | None]
    result: ResultView | None
    winners: list[str]
    people: dict[str, FaceView]
    rounds: NotRequired[list[RoundView]]
    scores: NotRequired[dict[str, int]]


class GamesView(TypedDict):
    games: list[PastGameView]
    standings: list[StandingView]


def games_view(room: Room, games: Iterable[PastGame]) -> GamesView:
    tonight = room.public.tonight
    return {
        "games": [_past_game_view(room, game) for game in games],
        "standings": standing_views(room.public, tonight.scores, tonight.people),
    }


def _past_game_view(room: Room, game: PastGame) -> PastGameView:
    board = game.board.without_pictures(room.public.aside)
    any_game: PastGameView = {
        "number": game.number,
        "ended": game.ended,
        "evening": game.evening,
        "mode": board.mode,
        "layout": layout_view(board.layout),
        "cards": [],
        "key": (),
        "sides": None,
        "history": [],
        "givers": [],
        "result": None,
        "winners": [player.id for player in game.players if player.won],
        "people": {who: face_view(room.public.people.get(who, then)) for who, then in game.people.items()},
    }
    if isinstance(board, Party):
        rounds = [round_view(played) for played in board.played]
        return any_game | {"cards": rounds[-1]["cards"], "rounds": rounds, "scores": board.scores}
    return any_game | {
        "cards": card_views(board.cards, board.covered),
        "key": board.whole_key(game.key),
        "sides": both_sides(game.key),
        "history": history_view(board, game.meant, game.intercepts),
        "givers": [turn.giver for turn in board.history],
        "result": result_view(board.result) if board.result else None,
    }

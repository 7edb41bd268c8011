"""Finished games, the standings, and what is being shown."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from spyroom.game.cards import Side, Team, both_sides
from spyroom.game.modes import ModeName
from spyroom.game.party.party import Party
from spyroom.room.lobby.photos import party_without_removed, without_removed
from spyroom.room.record.counting import standings
from spyroom.room.state.past import AwardKind, Lesson, PastGame, Replay, Score, Show
from spyroom.room.state.public import Public
from spyroom.room.state.room import Room
from spyroom.room.views.game import (
    CardView,
    FaceView,
    LayoutView,
    ResultView,
    TurnView,
    card_views,
    face_view,
    history_view,
    layout_view,
    result_view,
)
from spyroom.room.views.party import RoundView, round_view


class PastGameView(TypedDict):
    """`people` has everybody whom its history or `winners` names. A party game has `rounds` and `scores`."""

    number: int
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


class StandingView(FaceView):
    player: str
    games: int
    wins: int


class GamesView(TypedDict):
    games: list[PastGameView]
    standings: list[StandingView]


class AwardView(FaceView):
    kind: AwardKind
    count: int
    clue: str | None


class ReplayView(TypedDict):
    """`line` is a place in that game's history."""

    kind: Literal["replay"]
    game: int
    line: int


class LessonView(TypedDict):
    kind: Literal["lesson"]
    since: float
    by: str | None
    also: tuple[str, ...]


class EveningView(TypedDict):
    """`crown` is who won most on the evening before."""

    number: int
    crown: list[FaceView]


class PodiumView(TypedDict):
    kind: Literal["podium"]
    standings: list[StandingView]
    awards: list[AwardView]


ShowView = ReplayView | LessonView | PodiumView


def games_view(room: Room, only: int | None) -> GamesView:
    public = room.public
    games = [_past_game_view(room, game) for game in reversed(public.games) if only in (None, game.number)]
    return {"games": games, "standings": _standing_views(public, standings(public))}


def evening_view(public: Public) -> EveningView:
    evening = public.scores.evening
    known = [
        who for who in evening.crown if who in public.people and public.people[who].presence != "removed"
    ]
    return {
        "number": evening.number,
        "crown": [face_view(public, who) for who in known],
    }


def show_view(public: Public, show: Show) -> ShowView:
    if isinstance(show, Replay):
        return {"kind": "replay", "game": show.game, "line": show.line}
    if isinstance(show, Lesson):
        return {"kind": "lesson", "since": show.since, "by": show.by, "also": show.also}
    honours: list[AwardView] = [
        {"kind": award.kind, "count": award.count, "clue": award.clue, **face_view(public, award.player)}
        for award in show.awards
        if award.player in public.people
    ]
    return {"kind": "podium", "standings": _standing_views(public, show.best), "awards": honours}


def _standing_views(public: Public, scores: dict[str, Score]) -> list[StandingView]:
    return [
        {"player": who, "games": score.games, "wins": score.wins, **face_view(public, who)}
        for who, score in scores.items()
        if who in public.people
    ]


def _past_game_view(room: Room, game: PastGame) -> PastGameView:
    public, board, key = room.public, game.board, game.key
    winners = [player.id for player in game.players if player.won]
    if isinstance(board, Party):
        rounds = [round_view(played) for played in party_without_removed(room, board).played]
        return {
            "number": game.number,
            "mode": board.mode,
            "layout": layout_view(board.layout),
            "cards": rounds[-1]["cards"],
            "key": (),
            "sides": None,
            "history": [],
            "givers": [],
            "result": None,
            "winners": winners,
            "people": {who: face_view(public, who) for who in board.scores if who in public.people},
            "rounds": rounds,
            "scores": board.scores,
        }
    givers = [turn.giver for turn in board.history]
    named = [*winners, *givers, *(guess.by for turn in board.history for guess in turn.guesses)]
    named += [who for bets in game.intercepts.values() for who in bets]
    return {
        "number": game.number,
        "mode": board.mode,
        "layout": layout_view(board.layout),
        "cards": card_views(without_removed(room, board)),
        "key": board.whole_key(key),
        "sides": both_sides(key),
        "history": history_view(board, game.meant, game.intercepts),
        "givers": givers,
        "result": result_view(board.result) if board.result else None,
        "winners": winners,
        "people": {who: face_view(public, who) for who in named if who and who in public.people},
    }

"""What every screen is shown between games: the greeting, a replay, the tutorial and the podium."""

from typing import Literal

from typing_extensions import TypedDict

from spyroom.room.record.evening_views import (
    AwardView,
    PersonView,
    StandingView,
    award_views,
    person_view,
    standings_in_order,
)
from spyroom.room.record.state import Evening
from spyroom.room.shows.state import Replay, Show, Tutorial
from spyroom.room.state.public import Public

MOST_REGULARS = 12

Opening = Literal["lead", "lobby"]


class ReplayView(TypedDict):
    """`line` is a place in that game's history."""

    kind: Literal["replay"]
    game: int
    line: int


class TutorialView(TypedDict):
    kind: Literal["lesson"]
    since: float
    by: str | None
    also: tuple[str, ...]


class PodiumView(TypedDict):
    kind: Literal["podium"]
    evening: int
    began: float | None
    standings: list[StandingView]
    awards: list[AwardView]


ShowView = ReplayView | TutorialView | PodiumView


class ToBeatView(TypedDict):
    word: str | None
    count: int


class EveningView(TypedDict):
    """`crown` is who won most on the evening before. `regulars` have played here, and are not back yet.

    `awaits` is what the first screen that may should do for a new evening: take the lead, go to the lobby."""

    number: int
    crown: list[PersonView]
    to_beat: ToBeatView | None
    regulars: list[PersonView]
    awaits: list[Opening]


def evening_view(public: Public) -> EveningView:
    tonight = public.tonight
    before = public.last_evening or Evening()
    most = max((score.wins for score in before.scores.values()), default=0)
    crown = [who for who, score in before.scores.items() if score.wins == most > 0 and who in before.people]
    return {
        "number": tonight.number,
        "crown": [person_view(public, who, before.people) for who in crown],
        "to_beat": {"word": tonight.to_beat.word, "count": tonight.to_beat.count}
        if tonight.to_beat
        else None,
        "regulars": regular_views(public),
        "awaits": _awaited(public),
    }


def _awaited(public: Public) -> list[Opening]:
    """The first phone that is back leads, as the first to join did. Last time's result makes way."""
    due: dict[Opening, bool] = {
        "lead": public.tonight.number > 1 and not public.lead,
        "lobby": public.overnight,
    }
    return [step for step, is_due in due.items() if is_due]


def regular_views(public: Public) -> list[PersonView]:
    """Those of the last evening come first."""
    last_time = public.last_evening.scores if public.last_evening else {}
    absent = [
        each
        for each in public.people.values()
        if (each.is_away or each.presence == "left") and each.evenings and not each.code_name
    ]
    regulars = sorted(absent, key=lambda each: each.id not in last_time)[:MOST_REGULARS]
    return [person_view(public, each.id, {}) for each in regulars]


def show_view(public: Public, show: Show) -> ShowView:
    if isinstance(show, Replay):
        return {"kind": "replay", "game": show.game, "line": show.line}
    if isinstance(show, Tutorial):
        return {"kind": "lesson", "since": show.since, "by": show.by, "also": show.also}
    past = public.last_evening or Evening()
    return {
        "kind": "podium",
        "evening": show.evening,
        "began": past.began,
        "standings": standings_in_order(public, show.best, past),
        "awards": award_views(public, show.awards, past),
    }

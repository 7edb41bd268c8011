"""Standings and awards: tonight's, those of earlier evenings, and of all time."""

from collections.abc import Iterable, Mapping
from heapq import nlargest

from typing_extensions import TypedDict

from spyroom.cards import Team
from spyroom.room.people.views import FaceView, face_view
from spyroom.room.record import evenings
from spyroom.room.record.awards import awards
from spyroom.room.record.state import Award, AwardKind, Evening, GoodClue, Known, Score
from spyroom.room.record.totals import MOST_LISTED, Totals
from spyroom.room.state.public import Public

FEWEST_FOUND_FOR_A_PAIR = 3
DOUBT = 2
"""So many misses are added to every pair, so that three lucky cards do not beat thirty of thirty-two."""

People = Mapping[str, Known]


class PersonView(FaceView):
    player: str


class KnownPerson(PersonView):
    here: bool
    code_name: bool


class KnownPeople(TypedDict):
    people: list[KnownPerson]


class StandingView(PersonView):
    """`finds` are the agents that they found, or that were found from their clues."""

    games: int
    wins: int
    finds: int


class GoodClueView(TypedDict):
    giver: PersonView
    word: str | None
    count: int
    game: int
    line: int


class AwardView(FaceView):
    """`name`, `face` and `clue` are the first of `players`'.

    The best clue has its `game` and `line`, and in `clues` that of each of its players."""

    kind: AwardKind
    count: int
    clue: str | None
    clues: list[GoodClueView]
    players: list[PersonView]
    game: int | None
    line: int | None


class PairView(TypedDict):
    """Of the cards that the finder picked for the giver's clues, so many were right."""

    giver: PersonView
    finder: PersonView
    found: int
    tried: int


class PastEveningView(TypedDict):
    """`games` counts from `first_game`. `open` is tonight's. Dates are null where none was stored."""

    number: int
    open: bool
    began: float | None
    ended: float | None
    first_game: int
    games: int
    series: dict[Team, int]
    standings: list[StandingView]
    awards: list[AwardView]


class EveningsView(TypedDict):
    evenings: list[PastEveningView]
    all_time: list[StandingView]
    pairs: list[PairView]
    best_clues: list[GoodClueView]


def evenings_view(public: Public, listed: Iterable[Evening], totals: Totals) -> EveningsView:
    people = totals.people
    return {
        "evenings": [_evening_view(public, evening) for evening in listed],
        "all_time": standing_views(public, totals),
        "pairs": _pair_views(public, totals),
        "best_clues": [_clue_view(public, clue, people) for clue in totals.clues if clue.giver in people],
    }


def person_view(public: Public, who: str, people: People) -> PersonView:
    """Results follow a person, and outlast the room's memory of them."""
    return {"player": who, **face_view(public.people.get(who) or people[who])}


def people_view(public: Public) -> KnownPeople:
    present = {person.id for person in public.players}
    return {
        "people": [
            {**person_view(public, who, {}), "here": who in present, "code_name": person.code_name}
            for who, person in public.people.items()
            if person.presence != "erased"
        ]
    }


def standing_views(public: Public, counted: Evening | Totals) -> list[StandingView]:
    return standings_in_order(public, evenings.best_first(counted.scores), counted)


def standings_in_order(
    public: Public, scores: Mapping[str, Score], counted: Evening | Totals
) -> list[StandingView]:
    people = counted.people
    finds = counted.finds
    return [
        {"games": score.games, "wins": score.wins, "finds": finds[who], **person_view(public, who, people)}
        for who, score in scores.items()
        if who in people or who in public.people
    ]


def award_views(public: Public, honours: Iterable[Award], evening: Evening) -> list[AwardView]:
    people = evening.people
    best_of = {clue.giver: clue for clue in reversed(evening.clues) if clue.giver in people}
    views: list[AwardView] = []
    for award in honours:
        quoted = [best_of[who] for who in award.players if who in best_of and award.kind == "best_clue"]
        players = [
            person_view(public, who, people) for who in award.players if who in people or who in public.people
        ]
        views += [
            {
                "kind": award.kind,
                "count": award.count,
                "clue": award.clue,
                "clues": [_clue_view(public, clue, people) for clue in quoted],
                "name": first["name"],
                "face": first["face"],
                "players": players,
                "game": award.game,
                "line": award.line,
            }
            for first in players[:1]
        ]
    return views


def _evening_view(public: Public, evening: Evening) -> PastEveningView:
    is_open = evening is public.tonight
    return {
        "number": evening.number,
        "open": is_open,
        "began": evening.began,
        "ended": evening.ended,
        "first_game": evening.first_game,
        "games": evening.games,
        "series": public.scores.series.wins if is_open else evening.series,
        "standings": standing_views(public, evening),
        "awards": award_views(public, awards(evening), evening),
    }


def _clue_view(public: Public, clue: GoodClue, people: People) -> GoodClueView:
    giver = person_view(public, clue.giver, people)
    return {"giver": giver, "word": clue.word, "count": clue.count, "game": clue.game, "line": clue.line}


def _pair_views(public: Public, totals: Totals) -> list[PairView]:
    people = totals.people
    pairs = [
        (giver, finder, reading)
        for giver, finders in totals.readings.items()
        for finder, reading in finders.items()
        if reading.found >= FEWEST_FOUND_FOR_A_PAIR and giver in people and finder in people
    ]
    best = nlargest(MOST_LISTED, pairs, key=lambda pair: pair[2].found / (pair[2].tried + DOUBT))
    return [
        {
            "giver": person_view(public, giver, people),
            "finder": person_view(public, finder, people),
            "found": reading.found,
            "tried": reading.tried,
        }
        for giver, finder, reading in best
    ]

"""The one place where a finished game is counted and put on record."""

from collections.abc import Callable, Iterable
from itertools import chain

from spyroom.room.record import tally
from spyroom.room.record.state import Evening, Known, Participant, PastGame, Scores, Story
from spyroom.room.state.public import Public
from spyroom.room.state.room import Room
from spyroom.values import replace


def finish(room: Room, story: Story, players: tuple[Participant, ...], now: float) -> Room:
    """For a game that has no undo, and so is on record as soon as it ends."""
    return put_on_record(count(room, players, now), story, players, now)


def count(room: Room, players: tuple[Participant, ...], now: float) -> Room:
    """The game that has just ended."""
    public = room.public
    before = public.tonight
    tonight = replace(
        tally.with_result(before, players),
        began=before.began if before.games else now,
        last_played=now,
        people=before.people | known(public, (player.id for player in players)),
    )
    playing = (public.people[each.id] for each in players if each.id in public.people)
    people = public.people | {
        each.id: replace(each, evenings=latest((*each.evenings, tonight.number))) for each in playing
    }
    scores = replace(public.scores, games=public.scores.games + 1)
    return room.with_public(replace(public, scores=scores, tonight=tonight, people=people, played_at=now))


def uncount(room: Room, before: Scores, players: tuple[Participant, ...], winner: str) -> Room:
    """For an undo. If the game is finished again, that is tonight."""
    number = room.public.scores.games

    def without_it(evening: Evening) -> Evening:
        series = {team: wins - (team == winner) for team, wins in evening.series.items()}
        return replace(tally.with_result(evening, players, -1), series=series)

    room = _amending(room, number, without_it)
    tonight = replace(room.public.tonight, first_game=min(number, room.public.tonight.first_game))
    return room.with_public(replace(room.public, scores=before, tonight=tonight))


def put_on_record(room: Room, story: Story, players: tuple[Participant, ...], ended: float | None) -> Room:
    """A game that has been counted joins the past ones, once it can no longer be undone."""
    public = room.public
    number = public.games_played + 1
    evening = public.tonight.number - (number < public.tonight.first_game)
    game = PastGame(number, story, players, ended, evening, named_in(public, story, players))
    room = room.with_public(replace(public, last_game=game, games_played=number)).filing(game)
    return _amending(room, number, lambda evening: tally.with_details(evening, game))


def named_in(public: Public, story: Story, players: Iterable[Participant]) -> dict[str, Known]:
    return known(public, chain((player.id for player in players), story.named))


def latest(evenings: Iterable[int]) -> tuple[int, ...]:
    """For `Person.evenings`."""
    return tuple(sorted(set(evenings))[-2:])


def known(public: Public, those: Iterable[str | None]) -> dict[str, Known]:
    people = (public.people.get(who or "") for who in those)
    return {person.id: Known(person.name, person.face) for person in people if person and person.name}


def _amending(room: Room, game: int, change: Callable[[Evening], Evening]) -> Room:
    """The evening of this game, which a reset or the podium may have ended since."""
    public = room.public
    if game >= public.tonight.first_game:
        return room.with_public(replace(public, tonight=change(public.tonight)))
    past = change(public.last_evening or Evening(first_game=game))
    tonight = replace(public.tonight, to_beat=tally.record_of(past))
    return room.with_public(replace(public, tonight=tonight, last_evening=past)).filing(past)

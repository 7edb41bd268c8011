"""How an evening ends and is put on record."""

from collections.abc import Mapping

from spyroom.room.people import pins
from spyroom.room.record import tally
from spyroom.room.record.awards import awards
from spyroom.room.record.state import Evening, Register, Score, Series
from spyroom.room.shows.state import Podium
from spyroom.room.state.game import Game
from spyroom.room.state.room import Room
from spyroom.values import replace

NIGHT_SECONDS = 12 * 60 * 60
MOST_TO_SHARE = 3


def end(room: Room, ended: float | None) -> Room:
    """The standings, the series and guests' PINs start afresh. An evening without a game does not count."""
    public = room.public
    tonight = room.public.tonight
    series = room.public.scores.series
    if not (tonight.games or any(series.wins.values())):
        return room
    past = replace(tonight, ended=ended, series=series.wins)
    anew = Evening(number=past.number + 1, first_game=public.scores.games + 1, to_beat=tally.record_of(past))
    public = public.rescoring(lambda scores: replace(scores, series=Series(records=scores.series.records)))
    room = room.with_public(replace(public, tonight=anew, last_evening=past)).filing(past)
    room = pins.forget(room, public.people)
    typed = {who: name for who, name in room.secret.typed.items() if who in past.people}
    return room.filing(Register(past.number, typed)) if typed else room


def is_past_night(room: Room, now: float) -> bool:
    tonight = room.public.tonight
    return bool(tonight.games and tonight.last_played and now - tonight.last_played >= NIGHT_SECONDS)


def has_a_past(room: Room, now: float) -> bool:
    """Whatever screens are open."""
    played = room.public.played_at
    return played is not None and now - played >= NIGHT_SECONDS and not room.is_empty


def end_by_night(room: Room, game: Game) -> Room:
    room = game.close_result(room)
    room = room.with_public(replace(room.public, overnight=room.public.phase == "over"))
    return end(room, room.public.tonight.last_played)


def best_first(scores: Mapping[str, Score]) -> dict[str, Score]:
    return dict(sorted(scores.items(), key=lambda each: (-each[1].wins, each[1].games)))


def podium(evening: Evening) -> Podium:
    """By wins, and then by finds. An award that many would share is no honour."""
    finds = evening.finds
    best = sorted(best_first(evening.scores).items(), key=lambda each: (-each[1].wins, -finds[each[0]]))
    honours = tuple(award for award in awards(evening) if len(award.players) <= MOST_TO_SHARE)
    return Podium(dict(best), honours, evening.number)


def with_fresh_podium(room: Room) -> Room:
    """After a clue or a pupil has left the record."""
    public = room.public
    if isinstance(public.show, Podium) and public.last_evening:
        return room.with_public(replace(public, show=podium(public.last_evening)))
    return room

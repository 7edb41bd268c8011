"""What every screen watches together between games: a replay, the lesson, the podium."""

from spyroom.game.series import Series
from spyroom.refusal import Refusal
from spyroom.room import evening, play, powers
from spyroom.room.actors import Actor
from spyroom.room.awards import awards
from spyroom.room.past import Lesson, Podium, Replay
from spyroom.room.public import Public
from spyroom.room.room import Room
from spyroom.values import replace

MOST_ON_PODIUM = 12


def replay(room: Room, actor: Actor, number: int | None, line: int) -> Room:
    """Without a number it is of the game on the table, whose key it shows."""
    if number is None or room.public.play:
        room = evening.record(play.show_key(room, actor))
        number = number or room.public.expect_play().number
    game = next((game for game in room.public.games if game.number == number), None)
    if game is None:
        raise Refusal("invalid", "evening.no_game")
    show = Replay(game.number, min(line, len(game.board.history) - 1))
    return room.with_public(replace(room.public, show=show))


def lesson(room: Public, actor: Actor, now: float) -> Public:
    room.expect_lobby()
    _expect_may_interrupt(room, actor)
    return replace(room, show=Lesson(now, actor.person.id if actor.person else None))


def end_evening(room: Public) -> Public:
    room.expect_lobby()
    best = dict(list(evening.standings(room).items())[:MOST_ON_PODIUM])
    tonight = [game for game in room.games if game.number >= room.evening.first_game]
    honours = tuple(award for award in awards(tonight) if award.player in room.people)
    return replace(
        evening.afresh(room), series=Series(records=room.series.records), show=Podium(best, honours)
    )


def stop(room: Public, actor: Actor) -> Public:
    _expect_may_interrupt(room, actor)
    return replace(room, show=None) if room.show else room


def _expect_may_interrupt(room: Public, actor: Actor) -> None:
    if isinstance(room.show, Replay | Podium):
        powers.expect(room, actor, "run")

"""What every screen watches together between games: a replay, the tutorial, the podium."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from spyroom.refusal import Refusal
from spyroom.room.authority import cases
from spyroom.room.authority.actors import Actor
from spyroom.room.authority.powers import Power, powers
from spyroom.room.command import AtRevision, Command
from spyroom.room.lobby.games import leave_result
from spyroom.room.record import evenings
from spyroom.room.record.state import Series
from spyroom.room.shows.state import Podium, Replay, Show, Tutorial
from spyroom.room.state.room import Context, Room
from spyroom.values import replace

MOST_LINES = 1000
TUTORIAL_SECONDS = 48


class _AboutShow(AtRevision):
    needs: ClassVar[tuple[Power, ...]] = ("run",)

    def topics(self, actor: Actor) -> list[str]:
        return ["show"]


class StepReplay(_AboutShow):
    """Show every screen a line of a past game, or without `game` of the one that has just ended."""

    type: Literal["replay"]
    game: int | None = None
    line: Annotated[int, Field(ge=0)] = 0

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        number = self.game
        if number is None or room.public.in_game:
            if room.public.expect_game().phase != "over":
                raise Refusal("not_now", "play.key_after_game")
            room = context.games.of(room.public).disclose(room, actor.seat)
            number = number or room.public.games_played
        last = room.public.last_game
        if last is None or not room.public.has_game(number):
            raise Refusal("invalid", "evening.no_game")
        return _showing(
            room, Replay(number, min(self.line, last.last_line if number == last.number else MOST_LINES))
        )


class StartTutorial(_AboutShow):
    """Play the tutorial, a sample turn, on the TV, in the lobby, or join the one that is running."""

    needs = ("run", "choose")

    type: Literal["lesson"]

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        room.public.expect_lobby()
        running = room.public.show
        if not isinstance(running, Podium):
            cases.expect_may_interrupt_show(room.public, actor)
        if isinstance(running, Tutorial) and context.now < running.since + TUTORIAL_SECONDS:
            also = (actor.id,) if actor.id and actor.id not in (running.by, *running.also) else ()
            return _showing(room, replace(running, also=running.also + also))
        return _showing(room, Tutorial(context.now, actor.id))


class SkipTutorial(Command):
    """Leave the tutorial. One that players asked for ends when the last of them has left."""

    needs = ("play",)

    type: Literal["skip_lesson"]

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        running = room.public.show
        if not isinstance(running, Tutorial):
            return room
        also = tuple(who for who in running.also if who != actor.id)
        if running.by != actor.id:
            return _showing(room, replace(running, also=also))
        return _showing(room, replace(running, by=also[0], also=also[1:]) if also else None)


class EndEvening(_AboutShow):
    """Show the podium, and start the series and the standings afresh. In the lobby, or on a result."""

    type: Literal["end_evening"]

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        if room.public.in_game:
            room = leave_result(room, context)
        ended = evenings.end(room, context.now)
        past = ended.public.last_evening
        if past is None or (ended is room and isinstance(room.public.show, Podium)):
            return room
        return _showing(ended, evenings.podium(past))


class StopShow(_AboutShow):
    """End the replay, the tutorial or the podium."""

    needs = ("run", "choose")

    type: Literal["stop_show"]

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        cases.expect_may_interrupt_show(room.public, actor)
        return _showing(room, None) if room.public.show else room


class ResetSeries(AtRevision):
    """Forget the wins, and from a host the records. The evening stays on record, and another begins."""

    needs = ("manage",)

    type: Literal["reset_series"]

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        room = evenings.end(room, context.now)
        if "supervise" in powers(room.public, actor):
            room = room.with_public(room.public.rescoring(lambda scores: replace(scores, series=Series())))
        return _showing(room, None).announcing("series_reset")


def _showing(room: Room, show: Show | None) -> Room:
    return room.with_public(replace(room.public, show=show))

"""A finished game: counting it, taking that back, and showing its key, after which it is on record."""

from typing import Literal

from spyroom.cards import Team
from spyroom.games.teams.rules import progress
from spyroom.games.teams.rules.modes import AnyMode
from spyroom.games.teams.state import TeamPlay, TeamSecret
from spyroom.games.teams.story import TeamStory
from spyroom.refusal import Refusal
from spyroom.room.authority.actors import Actor
from spyroom.room.command import AtRevision
from spyroom.room.people.attendance import takes_part
from spyroom.room.people.state import Person
from spyroom.room.people.teams import sides_of
from spyroom.room.record import counting
from spyroom.room.record.state import Participant, Scores
from spyroom.room.state.public import Public
from spyroom.room.state.room import Context, Room
from spyroom.values import replace


class ShowKey(AtRevision):
    """Show the key to everybody, after the game."""

    needs = ("run",)

    type: Literal["show_key"]

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        return show_key(room, actor.seat)


def show_key(room: Room, by: Team | None) -> Room:
    play = room.public.expect_play(TeamPlay)
    if play.board.phase != "over":
        raise Refusal("not_now", "play.key_after_game")
    if play.key_shown:
        return room
    room = put_on_record(room.with_play(replace(play, key_shown=True)))
    return room.announcing("key_shown", by)


def count(room: Room, now: float) -> Room:
    """In the series, the standings and the campaign at once."""
    public = room.public
    play = public.expect_play(TeamPlay)
    players = participants(public, play.board)
    scores = replace(public.scores, series=play.board.score(public.scores.series))
    if mission := public.settings.mission:
        scores = replace(scores, campaign=progress.after(scores.campaign, mission, play.board))
        play = replace(play, opened=progress.newly_open(public.scores.campaign, scores.campaign))
    public = replace(public, scores=scores, play=replace(play, players=players, ended=now))
    return counting.count(room.with_public(public), players, now)


def uncount(room: Room, before: Scores) -> Room:
    play = room.public.expect_play(TeamPlay)
    room = counting.uncount(
        room, before, play.players, play.board.result.winner if play.board.result else "none"
    )
    return room.with_play(replace(play, players=(), ended=None, opened=()))


def put_on_record(room: Room) -> Room:
    """If it is finished, and is not there yet."""
    play = room.public.playing(TeamPlay)
    if play is None or play.board.result is None or play.is_on_record:
        return room
    secret = room.expect_secret(TeamSecret)
    story = TeamStory(play.board, secret.key, secret.meant, secret.intercepts)
    room = counting.put_on_record(room, story, play.players, play.ended)
    return room.with_play(replace(play, undo=None, number=room.public.games_played))


def participants(public: Public, board: AnyMode) -> tuple[Participant, ...]:
    """Whoever guesses for both teams wins by finding a last agent, and loses by the assassin."""
    result = board.result
    if result is None:
        return ()

    def won(person: Person) -> bool:
        sides = sides_of(public, person)
        return result.winner == "all" or (
            result.winner in sides and (len(sides) == 1 or result.reason == "agents")
        )

    playing = (person for person in public.players if takes_part(public, person))
    return tuple(Participant(person.id, public.seat_of(person), won(person)) for person in playing)

"""Where the team decides: a card is turned once most of those who are there have chosen it."""

from collections import Counter

from spyroom.game.cards import Team
from spyroom.room.authority.actors import Actor
from spyroom.room.people import teams
from spyroom.room.play.moves import moved
from spyroom.room.state.person import Person
from spyroom.room.state.play import Ballot, Move, Vote
from spyroom.room.state.public import Public
from spyroom.room.state.room import Context, Room
from spyroom.values import replace

ASLEEP_SECONDS = 60
NOTED_EVERY_SECONDS = 20
TIE_SECONDS = 30


def is_voter(public: Public, actor: Actor) -> bool:
    """The others enter a guess for the team."""
    return public.expect_play().vote and actor.role == "operative" and actor.id != public.teacher


def cast(room: Room, voter: Person, side: Team, vote: Vote, context: Context) -> tuple[Room, bool]:
    """And whether that makes a majority. Nothing else does, so no card turns because somebody has left."""
    play = room.public.expect_play()
    ballot = play.ballot or Ballot(side)
    votes = (ballot.votes if ballot.side == side else {}) | {voter.id: vote}
    room = room.with_hidden(replace(room.hidden, heard=_heard(room, context) | {voter.id: context.now}))
    room = _counted(room, replace(ballot, side=side, votes=votes), context)
    counted = room.public.expect_play().ballot
    return room, counted is not None and [*counted.votes.values()].count(vote) >= counted.needed


def pass_time(room: Room, context: Context) -> Room:
    """The very same room unless something is due."""
    play = room.public.play
    if play is None or not play.vote or play.board.phase == "over":
        return room
    room = _noting_who_is_there(room, context)
    if play.ballot is None:
        return room
    room = _counted(room, play.ballot, context)
    ballot = room.public.expect_play().ballot
    if ballot is None or ballot.deadline is None or context.now < ballot.deadline:
        return room
    return moved(room, Move("timeout"), room.game.time_out(), context.now).announcing(
        "no_majority", ballot.side
    )


def _heard(room: Room, context: Context) -> dict[str, float]:
    """Of each guesser with a phone, by this server or by any other. A newcomer has just been heard of."""
    people, noted = room.public.people, room.hidden.heard
    return {
        who: max(noted.get(who, context.now), context.connected.get(token, 0))
        for token, bearer in room.access.tokens.items()
        if (who := bearer.who) in people and not people[who].saw and who != room.public.teacher
    }


def _noting_who_is_there(room: Room, context: Context) -> Room:
    heard, noted = _heard(room, context), room.hidden.heard
    if all(who in noted and at - noted[who] < NOTED_EVERY_SECONDS for who, at in heard.items()):
        return room
    return room.with_hidden(replace(room.hidden, heard=heard))


def _counted(room: Room, ballot: Ballot, context: Context) -> Room:
    public, play, heard = room.public, room.public.expect_play(), _heard(room, context)
    awake = [each for each in public.players if context.now - heard.get(each.id, 0) < ASLEEP_SECONDS]
    voters = [each.id for each in awake if ballot.side in teams.sides_of(public, each)]
    votes = {who: vote for who, vote in ballot.votes.items() if who in voters}
    needed = len(voters) // 2 + 1
    split = len(votes) == len(voters) and max(Counter(votes.values()).values(), default=0) < needed
    held_up = (
        play.board.sudden_death or (play.undo and play.undo.agreed) or (play.clock and play.clock.paused)
    )
    deadline = (ballot.deadline or context.now + TIE_SECONDS) if split and not held_up else None
    counted = Ballot(ballot.side, votes, needed, deadline) if votes else None
    return room if counted == play.ballot else room.with_play(replace(play, ballot=counted))

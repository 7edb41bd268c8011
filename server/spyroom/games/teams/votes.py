"""Where the team decides. Votes are counted against the whole team, whoever's phone is awake."""

import math
from collections import Counter

from spyroom.cards import Team
from spyroom.games.teams.moves import moved
from spyroom.games.teams.state import VOTE_SECONDS, Ballot, Move, TeamPlay, Vote, keyed_board
from spyroom.room.authority.actors import Actor
from spyroom.room.people import teams
from spyroom.room.people.state import Person
from spyroom.room.state.public import Public
from spyroom.room.state.room import Room
from spyroom.values import replace

FEWEST_BY_COUNTDOWN = 2
"""One vote neither starts the countdown nor wins it."""


def is_voter(public: Public, actor: Actor) -> bool:
    """The others enter a guess for the team."""
    return public.expect_play(TeamPlay).vote and actor.role == "operative" and actor.id != public.teacher


def voters(public: Public, side: Team) -> list[str]:
    """Its guessers who have a phone."""
    return [each.id for each in public.with_phones if not each.saw and side in teams.sides_of(public, each)]


def majority(team: list[str]) -> int:
    return len(team) // 2 + 1


def cast(room: Room, voter: Person, side: Team, vote: Vote, now: float) -> Room:
    """Only a vote carries a choice out at once, so no card turns because somebody has left."""
    play = room.public.expect_play(TeamPlay)
    team = voters(room.public, side)
    ballot = play.ballot or Ballot({})
    votes = ballot.votes.get(side, {}) | {voter.id: vote}
    if sum(votes.get(who) == vote for who in team) >= majority(team):
        return _carried_out(room, side, vote, now)
    others = {each: cast for each, cast in ballot.votes.items() if each != side}
    return room.with_play(replace(play, ballot=replace(ballot, votes=others | {side: votes})))


def settle(room: Room, now: float) -> Room:
    """After any change: only the team's votes stand, and the countdown runs while they are enough."""
    play = room.public.playing(TeamPlay)
    if play is None or (ballot := play.ballot) is None:
        return room
    votes: dict[Team, dict[str, Vote]] = {}
    enough = False
    for side, cast in ballot.votes.items():
        team = voters(room.public, side)
        if standing := {who: vote for who, vote in cast.items() if who in team}:
            votes[side] = standing
            enough = len(standing) >= max(FEWEST_BY_COUNTDOWN, math.ceil(len(team) / 2))
    held_up = (
        play.board.sudden_death or (play.undo and play.undo.agreed) or (play.clock and play.clock.paused)
    )
    deadline = (ballot.deadline or now + VOTE_SECONDS) if enough and not held_up else None
    settled = Ballot(votes, deadline) if votes else None
    return room if settled == ballot else room.with_play(replace(play, ballot=settled))


def pass_time(room: Room, now: float) -> Room:
    """The very same room unless something is due."""
    room = settle(room, now)
    play = room.public.playing(TeamPlay)
    ballot = play.ballot if play else None
    if ballot is None or ballot.deadline is None or now < ballot.deadline:
        return room
    ((side, votes),) = ballot.votes.items()
    (favourite, most), *others = Counter(votes.values()).most_common()
    if most >= FEWEST_BY_COUNTDOWN and all(count < most for _, count in others):
        return _carried_out(room, side, favourite, now)
    return moved(room, Move("timeout"), keyed_board(room).time_out(), now).announcing("no_majority", side)


def _carried_out(room: Room, side: Team, vote: Vote, now: float) -> Room:
    if vote == "end_turn":
        return moved(room, Move("end_turn"), keyed_board(room).end_turn(), now)
    return moved(room, Move("guess", vote), keyed_board(room).guess(side, vote, None), now)

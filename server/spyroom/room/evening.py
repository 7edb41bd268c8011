"""The evening's record. A game goes into it once it can no longer be undone."""

from spyroom.game.modes import AnyMode
from spyroom.room.campaign import campaign
from spyroom.room.past import MAX_GAMES, Evening, Participant, PastGame, Score
from spyroom.room.person import Person
from spyroom.room.public import Public
from spyroom.room.room import Room
from spyroom.room.teams import sides_of
from spyroom.values import replace


def participants(room: Public, board: AnyMode) -> tuple[Participant, ...]:
    """Whoever guesses for both teams wins by finding a last agent, and loses by the assassin."""
    result = board.result
    if result is None:
        return ()

    def won(person: Person) -> bool:
        sides = sides_of(room, person)
        return result.winner == "all" or (
            result.winner in sides and (len(sides) == 1 or result.reason == "agents")
        )

    return tuple(Participant(person.id, room.seat_of(person), won(person)) for person in room.players)


def record(room: Room) -> Room:
    public, play = room.public, room.public.expect_play()
    if play.board.result is None or play.number is not None:
        return room
    number, players = public.games_played + 1, play.players or participants(public, play.board)
    game = PastGame(number, play.board, room.hidden.key, room.hidden.meant, players)
    return room.with_public(
        replace(
            public,
            play=replace(play, number=number),
            campaign=campaign(public),
            games_played=number,
            games=(*public.games, game)[-MAX_GAMES:],
            evening=replace(public.evening, scores=_scores(public)),
        )
    )


def standings(room: Public) -> dict[str, Score]:
    """Best first, with the game on the table if it is over."""
    scores = _scores(room)
    known = [who for who in scores if room.people[who].presence != "removed"]
    return {who: scores[who] for who in sorted(known, key=lambda who: (-scores[who].wins, scores[who].games))}


def afresh(room: Public) -> Public:
    """A game that is over but still on the table belongs to the evening before."""
    unrecorded = room.play is not None and room.phase == "over" and room.play.number is None
    return replace(room, evening=Evening(room.games_played + 1 + unrecorded), show=None)


def _scores(room: Public) -> dict[str, Score]:
    scores, play = dict(room.evening.scores), room.play
    if play and play.number is None and room.evening.first_game <= room.games_played + 1:
        for player in play.players:
            before = scores.get(player.id, Score())
            scores[player.id] = Score(before.games + 1, before.wins + player.won)
    return {who: score for who, score in scores.items() if who in room.people}

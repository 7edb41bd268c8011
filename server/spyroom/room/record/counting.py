"""The one place where a finished game is counted: in the series, the standings and the campaign at once."""

from spyroom.game.modes import AnyMode
from spyroom.room.people.teams import sides_of
from spyroom.room.record import campaign
from spyroom.room.state.past import MAX_GAMES, Participant, PastGame, Score, Scores
from spyroom.room.state.person import Person
from spyroom.room.state.public import Public
from spyroom.room.state.room import Room
from spyroom.values import replace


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

    return tuple(Participant(person.id, public.seat_of(person), won(person)) for person in public.players)


def counted(public: Public, board: AnyMode) -> Scores:
    """The scores with this game, which has just ended."""
    before, mission = public.scores, public.settings.mission
    tonight = {who: score for who, score in before.evening.scores.items() if who in public.people}
    for player in participants(public, board):
        score = tonight.get(player.id, Score())
        tonight[player.id] = Score(score.games + 1, score.wins + player.won)
    return Scores(
        games=before.games + 1,
        series=board.score(before.series),
        evening=replace(before.evening, scores=tonight),
        campaign=campaign.after(before.campaign, mission, board) if mission else before.campaign,
    )


def put_on_record(room: Room) -> Room:
    """A finished game joins the past ones once it can no longer be undone."""
    public, play = room.public, room.public.expect_play()
    if play.board.result is None or play.number is not None:
        return room
    number, players = public.games_played + 1, play.players or participants(public, play.board)
    games = (*public.games, PastGame(number, play.board, room.hidden.key, room.hidden.meant, players))
    return room.with_public(
        replace(public, play=replace(play, number=number), games_played=number, games=games[-MAX_GAMES:])
    )


def standings(public: Public) -> dict[str, Score]:
    """Best first."""
    scores = public.scores.evening.scores
    known = [who for who in scores if who in public.people and public.people[who].presence != "removed"]
    return {who: scores[who] for who in sorted(known, key=lambda who: (-scores[who].wins, scores[who].games))}

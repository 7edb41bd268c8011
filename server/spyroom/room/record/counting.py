"""The one place where a finished game is counted: in the series, the standings and the campaign at once."""

from spyroom.game.modes import AnyMode
from spyroom.game.party.party import Party
from spyroom.room.people.teams import sides_of
from spyroom.room.record import campaign
from spyroom.room.state.past import MAX_GAMES, Evening, Participant, PastGame, Podium, Score, Scores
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
    return Scores(
        games=before.games + 1,
        series=board.score(before.series),
        evening=_adding(public, before.evening, participants(public, board)),
        campaign=campaign.after(before.campaign, mission, board) if mission else before.campaign,
    )


def count_party(room: Room) -> Room:
    """A party game has no undo, so it is on record as soon as it ends."""
    public, party = room.public, room.public.expect_party()
    game = PastGame(public.games_played + 1, party, {}, {}, _in_party(party))
    evening = _adding(public, public.scores.evening, game.players)
    scores = replace(public.scores, games=public.scores.games + 1, evening=evening)
    games = (*public.games, game)[-MAX_GAMES:]
    return room.with_public(replace(public, scores=scores, games=games, games_played=game.number))


def recount_party(room: Room, party: Party) -> Room:
    """The newest game, after one of its clues has been struck."""
    public, before, evening = room.public, room.public.games[-1], room.public.scores.evening
    game = replace(before, board=party, players=_in_party(party))
    if game.number >= evening.first_game:
        evening = _adding(public, _adding(public, evening, before.players, times=-1), game.players)
    show = public.show
    if isinstance(show, Podium):
        show = replace(show, awards=tuple(award for award in show.awards if award.clue is None))
    scores = replace(public.scores, evening=evening)
    return room.with_public(replace(public, scores=scores, games=(*public.games[:-1], game), show=show))


def put_on_record(room: Room) -> Room:
    """A finished game joins the past ones once it can no longer be undone."""
    public, play = room.public, room.public.expect_play()
    if play.board.result is None or play.number is not None:
        return room
    number, players = public.games_played + 1, play.players or participants(public, play.board)
    hidden = room.hidden
    games = (
        *public.games,
        PastGame(number, play.board, hidden.key, hidden.meant, players, hidden.intercepts),
    )
    return room.with_public(
        replace(public, play=replace(play, number=number), games_played=number, games=games[-MAX_GAMES:])
    )


def standings(public: Public) -> dict[str, Score]:
    """Best first."""
    scores = public.scores.evening.scores
    known = [who for who in scores if who in public.people and public.people[who].presence != "removed"]
    return {who: scores[who] for who in sorted(known, key=lambda who: (-scores[who].wins, scores[who].games))}


def _in_party(party: Party) -> tuple[Participant, ...]:
    return tuple(Participant(who, None, who in party.winners) for who in party.scores)


def _adding(public: Public, evening: Evening, players: tuple[Participant, ...], times: int = 1) -> Evening:
    tonight = {who: score for who, score in evening.scores.items() if who in public.people}
    for player in players:
        score = tonight.get(player.id, Score())
        tonight[player.id] = Score(score.games + times, score.wins + times * player.won)
    return replace(evening, scores=tonight)

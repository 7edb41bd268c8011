"""The one place where a finished game is counted: in the series, the standings and the campaign at once."""

from collections.abc import Callable, Iterable
from itertools import chain

from spyroom.games.party.rules.party import Party
from spyroom.games.teams.rules import progress
from spyroom.games.teams.rules.modes import AnyMode
from spyroom.room.people.attendance import takes_part
from spyroom.room.people.state import Person
from spyroom.room.people.teams import sides_of
from spyroom.room.record import tally
from spyroom.room.record.state import Evening, Known
from spyroom.room.state.past import Participant, PastGame, Scores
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

    playing = (person for person in public.players if takes_part(public, person))
    return tuple(Participant(person.id, public.seat_of(person), won(person)) for person in playing)


def count(room: Room, now: float) -> Room:
    """The team game on the table, which has just ended."""
    public, play = room.public, room.public.expect_play()
    before, mission, players = public.scores, public.settings.mission, participants(public, play.board)
    scores = Scores(
        games=before.games + 1,
        series=play.board.score(before.series),
        campaign=progress.after(before.campaign, mission, play.board) if mission else before.campaign,
    )
    room = room.with_public(replace(public, scores=scores, play=replace(play, players=players, ended=now)))
    return _with_result(room, players, now)


def uncount(room: Room, before: Scores) -> Room:
    """For an undo. If the game is finished again, that is tonight."""
    play, number = room.public.expect_play(), room.public.scores.games
    winner = play.board.result and play.board.result.winner

    def without_it(evening: Evening) -> Evening:
        series = {team: wins - (team == winner) for team, wins in evening.series.items()}
        return replace(tally.with_result(evening, play.players, -1), series=series)

    room = _amending(room, number, without_it)
    tonight = replace(room.public.tonight, first_game=min(number, room.public.tonight.first_game))
    play = replace(play, players=(), ended=None)
    return room.with_public(replace(room.public, scores=before, tonight=tonight, play=play))


def put_on_record(room: Room) -> Room:
    """A finished game joins the past ones once it can no longer be undone."""
    public, play, hidden = room.public, room.public.expect_play(), room.hidden
    if play.board.result is None or play.number is not None:
        return room
    number, players = public.games_played + 1, play.players or participants(public, play.board)
    game = PastGame(number, play.board, hidden.key, hidden.meant, players, hidden.intercepts, play.ended)
    return _filing(room.with_play(replace(play, number=number)), game)


def count_party(room: Room, now: float) -> Room:
    """A party game has no undo, so it is on record as soon as it ends."""
    public, party = room.public, room.public.expect_party()
    game = PastGame(public.games_played + 1, party, {}, {}, in_party(party), ended=now)
    room = room.with_public(replace(public, scores=replace(public.scores, games=public.scores.games + 1)))
    return _filing(_with_result(room, game.players, now), game)


def in_party(party: Party) -> tuple[Participant, ...]:
    """Whoever gave a clue or picked for one."""
    clues = [clue for played in party.played for circle in played.circles for clue in circle.clues]
    playing = {clue.giver for clue in clues}.union(*(clue.reveal.picks for clue in clues if clue.reveal))
    return tuple(Participant(who, None, who in party.winners) for who in party.scores if who in playing)


def latest(evenings: Iterable[int]) -> tuple[int, ...]:
    """For `Person.evenings`."""
    return tuple(sorted(set(evenings))[-2:])


def known(public: Public, those: Iterable[str | None]) -> dict[str, Known]:
    people = (public.people.get(who or "") for who in those)
    return {person.id: Known(person.name, person.face) for person in people if person and person.name}


def named_in(public: Public, game: PastGame) -> dict[str, Known]:
    if isinstance(game.board, Party):
        return known(public, game.board.scores)
    turns = ([turn.giver, *(guess.by for guess in turn.guesses)] for turn in game.board.history)
    return known(public, chain((player.id for player in game.players), *turns, *game.intercepts.values()))


def _with_result(room: Room, players: tuple[Participant, ...], now: float) -> Room:
    before = room.public.tonight
    tonight = replace(
        tally.with_result(before, players),
        began=before.began if before.games else now,
        last_played=now,
        people=before.people | known(room.public, (player.id for player in players)),
    )
    playing = (room.public.people[each.id] for each in players if each.id in room.public.people)
    people = room.public.people | {
        each.id: replace(each, evenings=latest((*each.evenings, tonight.number))) for each in playing
    }
    return room.with_public(replace(room.public, tonight=tonight, people=people, played_at=now))


def _filing(room: Room, game: PastGame) -> Room:
    public = room.public
    evening = public.tonight.number - (game.number < public.tonight.first_game)
    filed = replace(game, evening=evening, people=game.people | named_in(public, game))
    room = room.with_public(replace(public, last_game=filed, games_played=filed.number)).filing(filed)
    return _amending(room, filed.number, lambda evening: tally.with_details(evening, filed))


def _amending(room: Room, game: int, change: Callable[[Evening], Evening]) -> Room:
    """The evening of this game, which a reset or the podium may have ended since."""
    public = room.public
    if game >= public.tonight.first_game:
        return room.with_public(replace(public, tonight=change(public.tonight)))
    past = change(public.last_evening or Evening(first_game=game))
    tonight = replace(public.tonight, to_beat=tally.record_of(past))
    return room.with_public(replace(public, tonight=tonight, last_evening=past)).filing(past)

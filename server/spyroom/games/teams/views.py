"""A team game, as everybody sees it."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from spyroom.cards import Identity, Team, other
from spyroom.games.teams import votes
from spyroom.games.teams.campaign import CampaignView, campaign_view
from spyroom.games.teams.clock import Clock
from spyroom.games.teams.history_views import (
    ClueView,
    GuessView,
    ResultView,
    TurnView,
    clue_view,
    guess_views,
    history_view,
    result_view,
)
from spyroom.games.teams.rules.board import Number
from spyroom.games.teams.rules.duet import Duet
from spyroom.games.teams.rules.records import RecordKind, record_key
from spyroom.games.teams.state import Ballot, MoveKind, TeamPlay, Vote
from spyroom.room.board_views import CardView, LayoutView, card_views, in_sight, layout_view
from spyroom.room.state.public import Public

Task = Literal["clue", "answer", "cover", "guess"]


class WaitingView(TypedDict):
    """A guess is awaited from these sides, and anything else from one of these seats."""

    task: Task
    teams: tuple[Team, ...]


class MoveView(TypedDict):
    """`hit` is whether a guess found one of the guessers' agents."""

    kind: MoveKind
    card: int | None
    hit: bool


class SideVoteView(TypedDict):
    needed: int
    voters: list[str]
    votes: dict[str, Vote]


class VoteView(TypedDict):
    """`needed` of the `voters` carry a choice out at once. `deadline` is null until half have voted.

    After the game nobody is needed. While both sides guess, `sides` has the vote of each."""

    needed: int | None
    voters: list[str]
    deadline: float | None
    sides: NotRequired[dict[Team, SideVoteView]]


class GameView(TypedDict):
    layout: LayoutView
    cards: list[CardView]
    identities: tuple[Identity, ...]
    turn: Team
    guessers: tuple[Team, ...]
    waiting: WaitingView | None
    guessable: dict[Team, list[int]]
    clue: ClueView | None
    guesses_left: Number | None
    remaining: dict[Identity, int]
    result: ResultView | None
    winners: list[str]
    record: RecordKind | None
    starter: Team
    clues_given: int
    clue_is_fresh: bool
    may_stop: bool
    takes_bets: bool
    conferring: bool
    tokens_left: int | None
    mistakes_left: int | None
    sudden_death: bool
    marks: list[GuessView]
    finished: tuple[Team, ...]
    history: list[TurnView]
    givers: list[str | None]
    last_move: MoveView | None
    departed: dict[str, str]
    hourglass: float | None
    hourglass_turned: bool
    votes: dict[str, Vote]
    vote: VoteView | None


class ClockView(TypedDict):
    """`deadline` is in the server's seconds since 1970. While it is null the clock stands at `left`."""

    length: int
    left: float
    deadline: float | None
    paused: Literal["table", "idle"] | None


class RecordsView(TypedDict):
    fewest_clues: int | None
    best_score: int | None


class TeamFields(TypedDict):
    game: GameView | None
    clock: ClockView | None
    undo: tuple[Team, ...] | None
    key_shown: bool
    records: RecordsView
    campaign: CampaignView


def public_view(public: Public) -> TeamFields:
    play = public.playing(TeamPlay)
    return {
        "game": _game_view(public, play) if play else None,
        "clock": _clock_view(play.clock) if play and play.clock else None,
        "undo": play.undo.agreed if play and play.undo else None,
        "key_shown": play is not None and play.key_shown,
        "records": _records_view(public),
        "campaign": campaign_view(public),
    }


def _game_view(public: Public, play: TeamPlay) -> GameView:
    board = play.board
    duet = board if isinstance(board, Duet) else None
    ballot = play.ballot or Ballot({})
    turned = [at for at, cover in enumerate(board.covered) if cover or play.key_shown]
    return {
        "layout": layout_view(board.layout),
        "cards": card_views(in_sight(public, board.layout, board.cards, turned), board.covered),
        "identities": board.identities,
        "turn": board.turn,
        "guessers": board.guessers,
        "waiting": _waiting_view(play),
        "guessable": {side: board.guessable(side) for side in board.guessers if board.phase == "guess"},
        "clue": clue_view(board.clue),
        "guesses_left": board.guesses_left,
        "remaining": board.remaining,
        "result": result_view(board.result) if board.result else None,
        "winners": [player.id for player in play.players if player.won],
        "record": board.record,
        "starter": board.starter,
        "clues_given": board.clues_given,
        "clue_is_fresh": board.clue_is_fresh,
        "may_stop": board.may_stop,
        "takes_bets": play.takes_bets,
        "conferring": play.conferring,
        "tokens_left": duet.tokens_left if duet else None,
        "mistakes_left": duet.mistakes_left if duet else None,
        "sudden_death": board.sudden_death,
        "marks": guess_views(duet.marks if duet else ()),
        "finished": duet.finished if duet else (),
        "history": history_view(board, {}),
        "givers": [turn.giver for turn in board.history] if public.settings.supervised else [],
        "last_move": _move_view(play),
        "departed": _departed(public, play),
        "hourglass": play.hourglass,
        "hourglass_turned": play.hourglass_turned,
        "votes": {who: vote for cast in ballot.votes.values() for who, vote in cast.items()},
        "vote": _vote_view(public, play, ballot) if play.vote else None,
    }


def _vote_view(public: Public, play: TeamPlay, ballot: Ballot) -> VoteView:
    if play.board.result:
        return {"needed": None, "voters": [], "deadline": None}
    sides = {side: _side_vote_view(public, side, ballot) for side in play.board.guessers}
    last = sides[next(reversed(ballot.votes), play.board.guessers[0])]
    vote: VoteView = {"needed": last["needed"], "voters": last["voters"], "deadline": ballot.deadline}
    if len(sides) > 1:
        vote["sides"] = sides
    return vote


def _side_vote_view(public: Public, side: Team, ballot: Ballot) -> SideVoteView:
    team = votes.voters(public, side)
    return {"needed": votes.majority(team), "voters": team, "votes": ballot.votes.get(side, {})}


def _waiting_view(play: TeamPlay) -> WaitingView | None:
    board = play.board
    match board.phase:
        case "guess":
            return {"task": "guess", "teams": board.guessers}
        case "clue" if play.conferring:
            return {"task": "answer", "teams": (other(board.turn),)}
        case "clue":
            return {"task": "clue", "teams": board.givers}
        case "penalty":
            return {"task": "cover", "teams": (board.turn,)}
    return None


def _move_view(play: TeamPlay) -> MoveView | None:
    move = play.undo.move if play.undo else None
    if move is None:
        return None
    guesses = play.board.history[-1].guesses if move.kind == "guess" else ()
    hit = bool(guesses) and guesses[-1].hit
    return {"kind": move.kind, "card": move.card, "hit": hit}


def _departed(public: Public, play: TeamPlay) -> dict[str, str]:
    """The names of those who guessed and have gone."""
    gone = {person.id: person.name for person in public.people.values() if person.presence != "here"}
    guessers = (guess.by for turn in play.board.history for guess in turn.guesses)
    return {by: gone[by] for by in guessers if by and by in gone} if gone else {}


def _records_view(public: Public) -> RecordsView:
    records = public.scores.series.records
    layout = public.settings.layout
    return {
        "fewest_clues": records.get(record_key("fewest_clues", layout)),
        "best_score": records.get(record_key("best_score", layout)),
    }


def _clock_view(clock: Clock) -> ClockView:
    return {"length": clock.length, "left": clock.left, "deadline": clock.deadline, "paused": clock.paused}

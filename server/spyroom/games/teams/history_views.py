"""A team game's clues and guesses, while it is played and on record."""

from typing import NotRequired

from typing_extensions import TypedDict

from spyroom.cards import Identity, Team
from spyroom.games.teams.rules.board import Board, Clue, Guess, Note, Number, Reason, Result, Turn, Winner
from spyroom.games.teams.rules.key import Side, both_sides
from spyroom.games.teams.state import Marks, Meant
from spyroom.games.teams.story import TeamStory, bet_score
from spyroom.room.board_views import CardView, card_views
from spyroom.room.record.state import Story


class ClueView(TypedDict):
    word: str | None
    number: Number


class GuessView(TypedDict):
    card: int
    side: Team
    identity: Identity
    by: str | None


class TurnView(TypedDict):
    """`intercepted` names those whose bets have scored, if any have."""

    team: Team
    clue: ClueView | None
    guesses: list[GuessView]
    notes: tuple[Note, ...]
    meant: tuple[int, ...] | None
    hunches: Marks | None
    struck: NotRequired[bool]
    intercepted: NotRequired[list[str]]


class ResultView(TypedDict):
    winner: Winner
    reason: Reason
    score: int | None


class TeamStoryFields(TypedDict):
    cards: NotRequired[list[CardView]]
    key: Side
    sides: dict[Team, Side] | None
    history: list[TurnView]
    givers: list[str | None]
    result: ResultView | None


def story_view(story: Story) -> TeamStoryFields:
    if not isinstance(story, TeamStory):
        return {"key": (), "sides": None, "history": [], "givers": [], "result": None}
    board = story.board
    return {
        "cards": card_views(board.cards, board.covered),
        "key": board.whole_key(story.key),
        "sides": both_sides(story.key),
        "history": history_view(board, story.meant, story.intercepts),
        "givers": [turn.giver for turn in board.history],
        "result": result_view(board.result) if board.result else None,
    }


def history_view(board: Board, meant: Meant, intercepts: dict[int, Marks] | None = None) -> list[TurnView]:
    return [
        _turn_view(
            turn,
            meant.get(line) if turn.clue else None,
            None if intercepts is None else intercepts.get(line, {}),
        )
        for line, turn in board.numbered_history
    ]


def clue_view(clue: Clue | None) -> ClueView | None:
    return {"word": clue.word, "number": clue.number} if clue else None


def result_view(result: Result) -> ResultView:
    return {"winner": result.winner, "reason": result.reason, "score": result.score}


def guess_views(guesses: tuple[Guess, ...]) -> list[GuessView]:
    return [
        {"card": each.card, "side": each.side, "identity": each.identity, "by": each.by} for each in guesses
    ]


def _turn_view(turn: Turn, meant: tuple[int, ...] | None, bets: Marks | None) -> TurnView:
    guesses = guess_views(turn.guesses)
    line: TurnView = {
        "team": turn.team,
        "clue": clue_view(turn.clue),
        "guesses": guesses,
        "notes": turn.notes,
        "meant": meant,
        "hunches": bets,
    }
    if turn.was_struck:
        line["struck"] = True
    if bets and (scoring := [who for who, bet in bets.items() if bet_score(bet, turn, meant or ())]):
        line["intercepted"] = scoring
    return line

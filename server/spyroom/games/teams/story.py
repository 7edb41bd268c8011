"""What a team game leaves on record."""

from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import chain
from typing import Self

from spyroom.cards import Card
from spyroom.games.teams.rules.board import Board, Turn
from spyroom.games.teams.rules.key import Key
from spyroom.games.teams.rules.modes import AnyMode
from spyroom.games.teams.state import Marks, Meant, TeamPlay
from spyroom.layout import Layout
from spyroom.refusal import Refusal
from spyroom.room.record.state import Line, Participant, Story
from spyroom.room.state.play import Play
from spyroom.values import Frozen, field, refiled, replace


class TeamStory(Frozen, Story, tag_field="game", tag="teams"):
    board: AnyMode
    key: Key
    meant: Meant
    intercepts: dict[int, Marks] = field(default_factory=dict)

    @property
    def mode(self) -> str:
        return self.board.name

    @property
    def layout(self) -> Layout:
        return self.board.layout

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.board.cards

    @property
    def named(self) -> Iterable[str | None]:
        turns = ([turn.giver, *(guess.by for guess in turn.guesses)] for turn in self.board.history)
        return chain(*turns, *self.intercepts.values())

    def lines(self) -> Iterator[Line]:
        for number, turn in self.board.numbered_history:
            meant = set(self.meant.get(number, ()))
            line = Line(turn.giver, turn.clue.word, len(turn.hits)) if turn.clue else Line()
            if line.giver and len(meant) > 1 and meant <= turn.hits:
                line.counts.append(("whole_clues", line.giver, 1))
            for who, bet in self.intercepts.get(number, {}).items():
                line.counts.append(("intercepts", who, bet_score(bet, turn, meant)))
            for guess in turn.guesses:
                if guess.by:
                    line.tries.append((guess.by, guess.hit))
                    line.counts.append(("assassins", guess.by, guess.identity == "assassin"))
            yield line

    def without_pictures(self, pictures: Collection[str]) -> Self:
        board = self.board.without_pictures(pictures)
        return self if board is self.board else replace(self, board=board)

    def without_player(self, who: str) -> Self:
        return replace(
            self, board=self.board.without_player(who), intercepts=rebet(self.intercepts, who, None)
        )

    def with_player_as(self, who: str, other: str) -> Self:
        board = self.board.with_player_as(who, other)
        return replace(self, board=board, intercepts=rebet(self.intercepts, who, other))

    def as_result(self, result: Play, players: tuple[Participant, ...]) -> Play:
        return replace(result, board=self.board, players=players) if isinstance(result, TeamPlay) else result

    def without_clue(self, giver: str, number: int) -> Self:
        """The game keeps its result, and the clue becomes a spoken one."""
        return replace(self, board=self.board.without_words(to_strike(self.board, giver, number)))


def to_strike(board: Board, giver: str, number: int) -> Callable[[Turn], bool]:
    """It goes by the word, and so finds the clue in the board that an undo would bring back too."""
    given = [turn.clue for turn in board.history if turn.clue and turn.giver == giver]
    if number > len(given):
        raise Refusal("invalid", "play.nothing_to_strike")
    word = given[number - 1].word
    return lambda turn: turn.giver == giver and turn.clue is not None and turn.clue.word == word


def bet_score(bet: Collection[int], turn: Turn, meant: Collection[int]) -> int:
    """Its right cards less its wrong ones. Where nothing was marked as meant, what was found counts."""
    if turn.was_struck:
        return 0
    wanted = meant or turn.hits
    right = sum(card in wanted for card in bet)
    return max(0, right - (len(bet) - right))


def rebet(intercepts: dict[int, Marks], who: str, other: str | None) -> dict[int, Marks]:
    """One player's bets become another's, or nobody's."""
    return {line: refiled(bets, who, other) for line, bets in intercepts.items()}

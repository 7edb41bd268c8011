"""A team game that has been dealt: what everybody may know of it, and what it hides."""

from collections.abc import Callable, Collection
from typing import Literal, Self

from spyroom.cards import TEAMS, Team
from spyroom.games.teams.clock import Clock
from spyroom.games.teams.rules.board import Clue
from spyroom.games.teams.rules.key import Key
from spyroom.games.teams.rules.keyed_board import KeyedBoard
from spyroom.games.teams.rules.modes import AnyMode
from spyroom.referee import Referee, Verdict
from spyroom.refusal import Refusal
from spyroom.room.record.state import Participant, Scores
from spyroom.room.settings.state import Timer
from spyroom.room.state.play import Play, PlaySecret
from spyroom.room.state.room import Room
from spyroom.values import Frozen, field, no_later, refiled, replace

Meant = dict[int, tuple[int, ...]]
"""The cards that each clue was for, by the number of its line in the history."""

Marks = dict[str, tuple[int, ...]]
"""Cards, by the id of whoever marked them."""

HOURGLASS_SECONDS = 60
VOTE_SECONDS = 30

MoveKind = Literal["clue", "withdraw", "challenge", "cover", "guess", "end_turn", "timeout"]


class Move(Frozen):
    kind: MoveKind
    card: int | None = None


Vote = int | Literal["end_turn"]


class Ballot(Frozen):
    """The votes for the next card."""

    votes: dict[Team, dict[str, Vote]]
    """Only in sudden death do both sides have any. The one that voted last comes last."""
    deadline: float | None = None
    """Once half have voted."""


class Undo(Frozen):
    """How things stood before the last move, and which spymasters want to go back."""

    board: AnyMode
    move: Move | None = None
    scores: Scores | None = None
    """If that move ended the game."""
    paused: bool = False
    """A clock that the move took away had been stopped by the table."""
    agreed: tuple[Team, ...] = ()


class TeamPlay(Frozen, Play, kw_only=True, tag_field="game", tag="teams"):
    board: AnyMode
    dealt: float = 0
    languages: tuple[str, ...]
    lone_guesser: str | None = None
    conferring: bool = False
    pointing: dict[str, int] = field(default_factory=dict)
    hunches: dict[str, tuple[int, ...]] = field(default_factory=dict)
    bets_closed: bool = False
    """From a clue's first guess. An undo does not open them again, since a card has been seen."""
    timer: Timer | None = None
    vote: bool = False
    """These two settings as they stood when the turn began."""
    ballot: Ballot | None = None
    hourglass: float | None = None
    hourglass_turned: bool = False
    """In this turn."""
    clock: Clock | None = None
    undo: Undo | None = None
    key_shown: bool = False
    players: tuple[Participant, ...] = ()
    ended: float | None = None
    opened: tuple[str, ...] = ()
    """These three once it is over. The last are the missions that winning it has opened."""
    number: int | None = None
    """Once it is among the room's past games."""

    def reboarding(self, change: Callable[[AnyMode], AnyMode]) -> Self:
        """An undo does not take this back."""
        undo = self.undo and replace(self.undo, board=change(self.undo.board))
        return replace(self, board=change(self.board), undo=undo)

    @property
    def phase(self) -> str:
        return self.board.phase

    def without_pictures(self, pictures: Collection[str]) -> Self:
        return self.reboarding(lambda board: board.without_pictures(pictures))

    @property
    def named(self) -> Collection[str | None]:
        return {guess.by for turn in self.board.history for guess in turn.guesses}

    def is_whole(self, secret: PlaySecret | None) -> bool:
        if not (isinstance(secret, TeamSecret) and len(secret.key) == len(TEAMS)):
            return False
        rows = (self.board.cards, self.board.covered, *secret.key.values())
        return all(len(row) == self.board.layout.size for row in rows)

    @property
    def is_on_record(self) -> bool:
        return self.number is not None

    def rescoring(self, change: Callable[[Scores], Scores]) -> Self:
        if self.undo and self.undo.scores:
            return replace(self, undo=replace(self.undo, scores=change(self.undo.scores)))
        return self

    @property
    def summary(self) -> str | None:
        result = self.board.result
        return f"winner {result.winner}, reason {result.reason}" if result else None

    @property
    def awaits_clue(self) -> bool:
        return self.board.phase == "clue"

    def judge(self, word: str, referee: Referee, *, phrases: bool) -> Verdict:
        return referee.judge(word, self.board.visible, phrases=phrases)

    @property
    def takes_bets(self) -> bool:
        return self.board.clue is not None and not self.bets_closed

    @property
    def turn_deadline(self) -> float | None:
        return self.clock.deadline if self.clock and self.timer and self.timer.enforced else None

    @property
    def next_deadline(self) -> float | None:
        return min(
            filter(None, (self.turn_deadline, self.ballot.deadline if self.ballot else None)), default=None
        )

    @property
    def running_since(self) -> float | None:
        return None if self.board.result else self.dealt

    def with_pause(self, now: float, *, paused: bool) -> Self:
        clock = self.clock
        if clock is None:
            raise Refusal("not_now", "play.no_clock")
        if clock.paused == ("table" if paused else None):
            return self
        clock = replace(clock, paused="table" if paused else None, quiet_turns=min(clock.quiet_turns, 1))
        return replace(self, clock=clock)

    def pulled_back(self, now: float) -> Self:
        clock = self.clock
        ballot = self.ballot
        return replace(
            self,
            dealt=min(self.dealt, now),
            clock=clock and replace(clock, deadline=no_later(clock.deadline, now + clock.left)),
            ballot=ballot and replace(ballot, deadline=no_later(ballot.deadline, now + VOTE_SECONDS)),
            hourglass=no_later(self.hourglass, now + HOURGLASS_SECONDS),
        )

    @property
    def key_is_secret(self) -> bool:
        return not self.key_shown

    @property
    def is_voted(self) -> bool:
        return self.vote

    def without_holder(self, seat: Team) -> Self:
        if self.undo and seat in self.undo.agreed:
            return replace(self, undo=replace(self.undo, agreed=()))
        return self

    def with_new_holder(self) -> Self:
        """Only those who have played a game take its result back."""
        return replace(self, undo=None) if self.board.result else self

    def pointer_of(self, who: str) -> int | None:
        return self.pointing.get(who)

    def without_pointer(self, who: str) -> Self:
        return replace(self, pointing=refiled(self.pointing, who, None)) if who in self.pointing else self

    def hunch_of(self, who: str) -> tuple[int, ...]:
        return self.hunches.get(who, ())


class TeamSecret(Frozen, PlaySecret, tag_field="game", tag="teams"):
    key: Key
    asked: Clue | None = None
    meant: Meant = field(default_factory=dict)
    """An asked clue's is kept under the line that it would get."""
    intercepts: dict[int, Marks] = field(default_factory=dict)
    """The bets on each clue, by its line. The newest clue has an entry even without any."""

    def is_kept_for(self, who: str) -> bool:
        return bool(self.intercepts) and who in self.intercepts[max(self.intercepts)]

    def with_bets(self, line: int, bets: Marks) -> Self:
        placed = {who: cards for who, cards in bets.items() if cards}
        return replace(self, intercepts=self.intercepts | {line: placed})


def keyed_board(room: Room) -> KeyedBoard:
    return KeyedBoard(room.public.expect_play(TeamPlay).board, room.expect_secret(TeamSecret).key)

"""A round: a board, the circles that play on it, and the clues that they have been shown."""

from collections.abc import Callable, Sequence
from itertools import chain
from typing import Self

from spyroom.cards import Card
from spyroom.values import Frozen, field, replace

Places = tuple[int, ...]


class Hand(Frozen):
    """All that only one person knows."""

    agents: Places
    assassins: Places
    word: str | None = None
    meant: Places = ()
    picks: Places | None = None
    changed: bool = False
    struck: bool = False
    put_away: bool = False
    """Its owner only picks. If it holds a clue, that was written on a phone which may have been another's."""


NO_HAND = Hand((), (), put_away=True)


class Reveal(Frozen):
    meant: Places
    assassins: Places
    picks: dict[str, Places] = field(default_factory=dict)

    @property
    def victims(self) -> list[str]:
        return [who for who, cards in self.picks.items() if not set(cards).isdisjoint(self.assassins)]


class Presented(Frozen):
    turn: int
    giver: str
    word: str
    number: int
    reveal: Reveal | None = None
    bravos: tuple[str, ...] = ()
    struck: bool = False
    """It has lost its word and its reveal, and stays only since its circle did get to pick it."""

    @property
    def as_struck(self) -> Self:
        return replace(self, word="", reveal=None, bravos=(), struck=True)

    def renaming(self, named: Callable[[str], str | None]) -> Self:
        """Its pickers and its admirers. Whoever gets no name is left out."""
        picks = self.reveal.picks if self.reveal else {}
        kept = {name: cards for who, cards in picks.items() if (name := named(who))}
        reveal = self.reveal and replace(self.reveal, picks=kept)
        return replace(self, reveal=reveal, bravos=tuple(filter(None, map(named, self.bravos))))


class Circle(Frozen):
    players: tuple[str, ...]
    queue: tuple[str, ...] = ()
    """Whose clues are still to come."""
    clues: tuple[Presented, ...] = ()
    late: tuple[str, ...] = ()
    """Who came after the writing."""

    @property
    def givers(self) -> list[str]:
        return [*(clue.giver for clue in self.clues), *self.queue]

    @property
    def bravos(self) -> list[str]:
        """Who has spent theirs."""
        return [who for clue in self.clues for who in clue.bravos]

    def has_known(self, player: str) -> bool:
        picked = any(clue.reveal and player in clue.reveal.picks for clue in self.clues)
        return picked or player in (*self.givers, *self.bravos, *self.late)

    def queued(self, writers: Sequence[str]) -> Self:
        return replace(self, queue=tuple(who for who in writers if who in (*self.players, *self.queue)))

    def without(self, player: str, *, has_written: bool) -> Self:
        if player not in self.players:
            return self
        others = tuple(who for who in self.players if who != player)
        queue = tuple(dict.fromkeys((*self.queue, player))) if has_written else self.queue
        return replace(self, players=others, queue=queue)

    def without_picks_of(self, player: str) -> Self:
        return replace(
            self.without(player, has_written=False),
            clues=tuple(clue.renaming(lambda who: None if who == player else who) for clue in self.clues),
            late=tuple(who for who in self.late if who != player),
        )

    def renaming(self, named: Callable[[str], str]) -> Self:
        return replace(
            self,
            players=tuple(dict.fromkeys(map(named, self.players))),
            queue=tuple(dict.fromkeys(map(named, self.queue))),
            clues=tuple(replace(clue.renaming(named), giver=named(clue.giver)) for clue in self.clues),
            late=tuple(dict.fromkeys(map(named, self.late))),
        )

    def clue_at(self, turn: int) -> Presented | None:
        return next((clue for clue in self.clues if clue.turn == turn and not clue.struck), None)

    def with_clue(self, changed: Presented) -> Self:
        return replace(self, clues=tuple(changed if old.turn == changed.turn else old for old in self.clues))


class Round(Frozen):
    cards: tuple[Card, ...]
    circles: tuple[Circle, ...]
    worth: int
    rounding: int = 10
    """Each gain is a multiple of this."""
    final: bool = False
    stage: tuple[str, ...] = ()
    """The leaders who alone write, for a crowd's final."""
    turn: int = 0
    """The circles play in step, one clue each in a turn."""
    cut_short: bool = False
    """The game ended in it, and the clues that are still queued are made up for."""
    scored: bool = True
    """Format 3 left out a round in which the game ended."""
    agents: dict[str, int] = field(default_factory=dict)
    """Once it is over: in how many hands each word was an agent."""

    @property
    def revealed(self) -> list[tuple[Presented, Reveal]]:
        return [(clue, clue.reveal) for circle in self.circles for clue in circle.clues if clue.reveal]

    @property
    def shown(self) -> set[int]:
        """The cards that a reveal has turned: those that were meant, and the assassins that were picked."""
        return {
            card
            for _, reveal in self.revealed
            for card in (*reveal.meant, *set(chain(*reveal.picks.values())).intersection(reveal.assassins))
        }

    @property
    def players(self) -> list[str]:
        return [player for circle in self.circles for player in circle.players]

    @property
    def has_clues_to_come(self) -> bool:
        return any(circle.queue for circle in self.circles)

    def circle_of(self, player: str) -> Circle | None:
        return next((circle for circle in self.circles if player in circle.players), None)

    def lets_write(self, player: str) -> bool:
        return not self.stage or player in self.stage

    def renaming(self, named: Callable[[str], str]) -> Self:
        circles = tuple(circle.renaming(named) for circle in self.circles)
        return replace(self, circles=circles, stage=tuple(dict.fromkeys(map(named, self.stage))))

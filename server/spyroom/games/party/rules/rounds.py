"""A round: a board, the circles that play on it, and the clues that they have been shown."""

from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from math import ceil
from random import Random
from typing import Self

from spyroom.cards import Card
from spyroom.layout import Layout
from spyroom.values import Frozen, field, replace

ONE_CIRCLE = 8
LARGEST_OF_SEVERAL = 6
HANDS = {25: (6, 2), 20: (5, 1), 16: (4, 0)}
"""By the size of the board, how many agents and assassins a hand has."""

Places = tuple[int, ...]


class Hand(Frozen):
    """All that only one person knows."""

    agents: Places
    assassins: Places
    word: str | None = None
    meant: Places = ()
    picks: Places | None = None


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
    struck: bool = False
    """It has lost its word and its reveal, and stays only since its circle did get to pick it."""

    @property
    def as_struck(self) -> Self:
        return replace(self, word="", reveal=None, struck=True)


class Circle(Frozen):
    players: tuple[str, ...]
    queue: tuple[str, ...] = ()
    """Whose clues are still to come."""
    clues: tuple[Presented, ...] = ()

    @property
    def givers(self) -> list[str]:
        return [*(clue.giver for clue in self.clues), *self.queue]

    def queued(self, writers: Sequence[str]) -> Self:
        return replace(self, queue=tuple(who for who in writers if who in (*self.players, *self.queue)))

    def without(self, player: str, *, has_written: bool) -> Self:
        if player not in self.players:
            return self
        others = tuple(who for who in self.players if who != player)
        return replace(self, players=others, queue=(*self.queue, player) if has_written else self.queue)

    def without_picks_of(self, player: str) -> Self:
        def without(clue: Presented) -> Presented:
            if clue.reveal is None:
                return clue
            picks = {who: cards for who, cards in clue.reveal.picks.items() if who != player}
            return replace(clue, reveal=replace(clue.reveal, picks=picks))

        return replace(self.without(player, has_written=False), clues=tuple(map(without, self.clues)))

    def with_player_as(self, player: str, other: str) -> Self:
        def named(who: str) -> str:
            return other if who == player else who

        def in_clue(clue: Presented) -> Presented:
            reveal = clue.reveal and replace(
                clue.reveal, picks={named(who): cards for who, cards in clue.reveal.picks.items()}
            )
            return replace(clue, giver=named(clue.giver), reveal=reveal)

        return replace(
            self,
            players=tuple(dict.fromkeys(map(named, self.players))),
            queue=tuple(dict.fromkeys(map(named, self.queue))),
            clues=tuple(map(in_clue, self.clues)),
        )

    def clue_at(self, turn: int) -> Presented | None:
        return next((clue for clue in self.clues if clue.turn == turn and not clue.struck), None)

    def with_clue(self, changed: Presented) -> Self:
        return replace(self, clues=tuple(changed if old.turn == changed.turn else old for old in self.clues))


class Round(Frozen):
    cards: tuple[Card, ...]
    circles: tuple[Circle, ...]
    turn: int = 0
    """The circles play in step, one clue each in a turn."""
    scored: bool = True
    """Not if the game ended in the middle of it, unless it is the first."""
    agents: dict[str, int] = field(default_factory=dict)
    """Once it is over: in how many hands each word was an agent."""

    @property
    def revealed(self) -> list[tuple[Presented, Reveal]]:
        return [(clue, clue.reveal) for circle in self.circles for clue in circle.clues if clue.reveal]

    def circle_of(self, player: str) -> Circle | None:
        return next((circle for circle in self.circles if player in circle.players), None)


def split(players: Sequence[str], chance: Random) -> tuple[Circle, ...]:
    if len(players) <= ONE_CIRCLE:
        return (Circle(tuple(players)),)
    mixed = chance.sample(players, len(players))
    count = ceil(len(players) / LARGEST_OF_SEVERAL)
    return tuple(Circle(tuple(mixed[first::count])) for first in range(count))


def deal_evenly(played: Sequence[Round], layout: Layout, chance: Random) -> dict[str, Hand]:
    """For a class, in the newest of these rounds: each word is somebody's agent about equally often.

    The first players of all circles share out the board, then the second, and so on. So the hands within a
    circle still have nothing to do with each other."""
    *earlier, newest = played
    agents, assassins = HANDS[layout.size]
    places = range(layout.size)
    hands = {}
    had = sum((Counter(each.agents) for each in earlier), Counter[str]())
    largest = max(len(circle.players) for circle in newest.circles)
    for sharing in zip_longest(*(circle.players for circle in newest.circles)):
        used = [had[card.word] / largest for card in newest.cards]
        for player in filter(None, chance.sample(sharing, len(sharing))):
            own = sorted(sorted(places, key=lambda card: used[card] + chance.random())[:agents])
            others = [card for card in places if card not in own]
            hands[player] = Hand(tuple(own), tuple(sorted(chance.sample(others, assassins))))
            for card in own:
                used[card] += 1
    return hands


def deal_hands(circles: Sequence[Circle], layout: Layout, chance: Random) -> dict[str, Hand]:
    """Each is drawn by itself, so that one's own tells nothing about another."""
    agents, assassins = HANDS[layout.size]
    hands = {}
    for player in (player for circle in circles for player in circle.players):
        drawn = chance.sample(range(layout.size), agents + assassins)
        hands[player] = Hand(tuple(sorted(drawn[:agents])), tuple(sorted(drawn[agents:])))
    return hands

"""Dealing each person's agents and assassins."""

from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from random import Random

from spyroom.games.party.rules.rounds import NO_HAND, Hand, Places, Round
from spyroom.layout import Layout

HANDS = {25: (6, 2), 20: (5, 1), 16: (4, 0)}
"""By the size of the board, how many agents and assassins a hand has."""


def draw(layout: Layout, chance: Random, but: Places = ()) -> Hand:
    """Each is drawn by itself, so that one's own tells nothing about another."""
    agents, assassins = HANDS[layout.size]
    drawn = chance.sample([card for card in range(layout.size) if card not in but], agents + assassins)
    return Hand(tuple(sorted(drawn[:agents])), tuple(sorted(drawn[agents:])))


def deal(played: Round, layout: Layout, chance: Random) -> dict[str, Hand]:
    return {who: draw(layout, chance) if played.lets_write(who) else NO_HAND for who in played.players}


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

"""A party game with its hands, and the moves that can be made in it."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import Literal

from spyroom.cards import Card
from spyroom.games.party.rules import scoring
from spyroom.games.party.rules.party import MOST_MEANT, Party
from spyroom.games.party.rules.rounds import (
    Circle,
    Hand,
    Presented,
    Reveal,
    Round,
    deal_evenly,
    deal_hands,
    split,
)
from spyroom.refusal import Refusal
from spyroom.values import Frozen, replace


class DealtParty(Frozen):
    party: Party
    hands: dict[str, Hand]

    def new_round(
        self, cards: tuple[Card, ...], players: Sequence[str], chance: Random, *, evenly: bool
    ) -> "DealtParty":
        party = self.party
        circles = split(players, chance)
        scores = dict.fromkeys(players, 0) | party.scores
        party = replace(party, played=(*party.played, Round(cards, circles)), scores=scores)
        hands = (
            deal_evenly(party.played, party.layout, chance)
            if evenly
            else deal_hands(circles, party.layout, chance)
        )
        return DealtParty(_entering(party, "write"), hands)

    def expect_writer(self, player: str) -> Hand:
        hand = self._hand(player, "write")
        if player in self.party.answered and hand.word is None:
            raise Refusal("not_now", "party.struck")
        return hand

    def write(self, player: str, word: str, meant: Sequence[int]) -> "DealtParty":
        hand = self.expect_writer(player)
        if not (0 < len(set(meant)) == len(meant) <= MOST_MEANT and set(meant) <= set(hand.agents)):
            raise Refusal("invalid", "party.meant", most=MOST_MEANT)
        earlier = tuple(who for who in self.party.answered if who != player)
        game = replace(self, party=replace(self.party, answered=earlier))
        return game._answering(player, replace(hand, word=word, meant=tuple(meant)))

    def pick(self, player: str, cards: Sequence[int]) -> "DealtParty":
        hand = self._hand(player, "pick")
        size = self.party.layout.size
        clue = next((clue for circle, clue in self.party.presented if player in circle.players), None)
        if clue is None or clue.giver == player:
            raise Refusal("forbidden", "party.own_clue" if clue else "party.no_clue")
        if any(card >= size for card in cards):
            raise Refusal("invalid", "play.no_such_card", last=size - 1)
        if not len(set(cards)) == len(cards) <= clue.number:
            raise Refusal("invalid", "party.picks", most=clue.number)
        return self._answering(player, replace(hand, picks=tuple(cards)))

    def after_step(self, chance: Random, *, checked: bool) -> "DealtParty":
        """With no clue left in the round, it is `over` until it is given another.

        Clues that are `checked` by a teacher come in the order of writing, which leaves time for the last."""
        party = self.party
        # A step that nobody answered says nothing about who is asleep.
        missed = [who for who in party.asked if party.answered and who not in party.answered]
        party = replace(party, dozing=tuple(dict.fromkeys((*party.dozing, *missed))))
        if party.phase == "pick" and party.presented:
            return DealtParty(party, self.hands)._revealing()
        if party.phase == "write":
            written = [who for who in party.answered if self.hands[who].word]
            order = written if checked else chance.sample(written, len(written))
            party = party.with_circles([circle.queued(order) for circle in party.round.circles])
        return DealtParty(party, self.hands)._presenting()

    def strike(self, player: str, number: int) -> "DealtParty":
        """The clue that this player wrote in the round with this number, wherever it has got to."""
        party = self.party
        back = len(self.party.played) - number
        hand = self.hands.get(player) if back == 0 else None
        circles = party.played[number - 1].circles if back >= 0 else ()
        shown = (clue for circle in circles for clue in circle.clues if not clue.struck)
        if not ((hand and hand.word) or any(clue.giver == player for clue in shown)):
            raise Refusal("invalid", "play.nothing_to_strike")
        picking = [each.players for each, clue in party.presented if clue.giver == player and not clue.reveal]
        stopped = picking[0] if picking and back == 0 else ()
        hands = {
            who: replace(each, picks=None) if who in stopped else each for who, each in self.hands.items()
        }
        hands |= {player: replace(hands[player], word=None, meant=())} if hand else {}
        party = party.with_circles([_struck(circle, player) for circle in circles], back)
        party = replace(party, answered=tuple(who for who in party.answered if who not in stopped))
        return DealtParty(_scored(party), hands)

    def erase(self, player: str) -> "DealtParty":
        """They leave the game, with all their clues and picks."""
        if player not in self.party.scores:
            return self
        game = self
        for number in range(1, len(self.party.played) + 1):
            with suppress(Refusal):
                game = game.strike(player, number)
        party = replace(
            game.party,
            scores={who: score for who, score in game.party.scores.items() if who != player},
            answered=tuple(who for who in game.party.answered if who != player),
        )
        for back, played in enumerate(reversed(party.played)):
            party = party.with_circles([circle.without_picks_of(player) for circle in played.circles], back)
        return DealtParty(_scored(party), game.hands)

    def finish(self) -> "DealtParty":
        """Picks that have been made are revealed, and the clues that nobody has seen are not.

        Those stay queued, or the points that are already on the screen would change their worth."""
        party = self._revealing().party if self.party.phase == "pick" else self.party
        cut_short = party.phase == "write" or any(circle.queue for circle in party.round.circles)
        last = replace(party.round, scored=not cut_short or len(party.played) == 1)
        return DealtParty(_entering(_scored(replace(party, played=(*party.played[:-1], last))), "over"), {})

    def _hand(self, player: str, phase: str) -> Hand:
        if self.party.phase != phase:
            raise Refusal("not_now", "play.in_over" if self.party.phase == "over" else "party.late")
        if not self.party.has_hand(player):
            raise Refusal("forbidden", "party.no_hand")
        return self.hands[player]

    def _answering(self, player: str, hand: Hand) -> "DealtParty":
        answered = tuple(dict.fromkeys((*self.party.answered, player)))
        return DealtParty(replace(self.party.waking(player), answered=answered), self.hands | {player: hand})

    def _presenting(self) -> "DealtParty":
        party = self.party
        turn = self.party.round.turn + 1
        if not any(circle.queue for circle in party.round.circles):
            agents = Counter(
                party.round.cards[card].word for hand in self.hands.values() for card in hand.agents
            )
            played = (*party.played[:-1], replace(party.round, agents=dict(agents)))
            return DealtParty(_entering(replace(party, played=played), "over"), {})

        def presenting(circle: Circle) -> Circle:
            giver, *later = circle.queue
            clue = Presented(turn, giver, self.hands[giver].word or "", len(self.hands[giver].meant))
            return replace(circle, queue=tuple(later), clues=(*circle.clues, clue))

        circles = tuple(presenting(circle) if circle.queue else circle for circle in party.round.circles)
        party = replace(party, played=(*party.played[:-1], Round(party.round.cards, circles, turn)))
        hands = {who: replace(hand, picks=None) for who, hand in self.hands.items()}
        return DealtParty(_entering(party, "pick"), hands)

    def _revealing(self) -> "DealtParty":
        def revealing(circle: Circle) -> Circle:
            if (clue := circle.clue_at(self.party.round.turn)) is None:
                return circle
            hand = self.hands[clue.giver]
            picks = {who: cards for who in circle.players if (cards := self.hands[who].picks) is not None}
            return circle.with_clue(replace(clue, reveal=Reveal(hand.meant, hand.assassins, picks)))

        party = self.party.with_circles([revealing(circle) for circle in self.party.round.circles])
        return DealtParty(replace(_entering(_scored(party), "reveal"), answered=party.answered), self.hands)


def _entering(party: Party, phase: Literal["write", "pick", "reveal", "over"]) -> Party:
    return replace(party, phase=phase, answered=(), deadline=None, left=None, paused=False)


def _scored(party: Party) -> Party:
    return replace(party, scores=scoring.totals(party.scores, party.played))


def _struck(circle: Circle, giver: str) -> Circle:
    """A clue that has not been revealed goes as if it had never been written."""
    clues = [
        clue.as_struck if clue.giver == giver else clue
        for clue in circle.clues
        if clue.giver != giver or clue.reveal
    ]
    return replace(circle, queue=tuple(who for who in circle.queue if who != giver), clues=tuple(clues))

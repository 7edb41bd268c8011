"""A party game with its hands, and the moves that can be made in it."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from random import Random

from spyroom.cards import Card
from spyroom.games.party.rules import circles, hands, scoring
from spyroom.games.party.rules.party import MOST_MEANT, Ending, Party
from spyroom.games.party.rules.rounds import NO_HAND, Circle, Hand, Presented, Reveal, Round
from spyroom.refusal import Refusal
from spyroom.values import Frozen, refiled, replace


class DealtParty(Frozen):
    party: Party
    hands: dict[str, Hand]

    def new_round(
        self, cards: tuple[Card, ...], players: Sequence[str], chance: Random, *, final: bool, in_class: bool
    ) -> "DealtParty":
        """A class has no stage, since its report needs everybody's clues."""
        party = replace(self.party, scores=dict.fromkeys(players, 0) | self.party.scores)
        if final and len(players) > circles.ONE_CIRCLE and not in_class:
            stage = circles.leaders(players, party.scores, chance)
            dealt = Round(cards, (Circle(tuple(players)),), scoring.WORTH_ON_STAGE, final=True, stage=stage)
        else:
            formed = circles.form(players, party.seating, chance)
            dealt = Round(cards, formed, scoring.worth(formed, final=final), final=final)
        party = replace(party, played=(*party.played, dealt)).entering("write").rescored()
        if in_class:
            return DealtParty(party, hands.deal_evenly(party.played, party.layout, chance))
        return DealtParty(party, hands.deal(dealt, party.layout, chance))

    @property
    def lets_in(self) -> bool:
        """Whether a latecomer can join now. Nobody joins in the middle of a pick, or for nothing."""
        party = self.party
        return party.phase == "write" or (party.phase == "reveal" and party.round.has_clues_to_come)

    def admit(self, player: str, chance: Random) -> "DealtParty":
        """Somebody who has left this round goes back to their circle, and anybody else to the smallest."""
        party = self.party
        played = party.round
        writing = party.phase == "write"
        circle = min(
            played.circles,
            key=lambda each: (not each.has_known(player), not (writing or each.queue), len(each.players)),
        )
        is_late = not (writing or played.stage or circle.has_known(player))
        late = (*circle.late, player) if is_late else circle.late
        party = party.with_circle(circle, replace(circle, players=(*circle.players, player), late=late))
        party = replace(party, scores={player: 0} | party.scores).waking(player)
        if writing and played.lets_write(player) and player not in party.answered:
            hand = hands.draw(party.layout, chance)
        else:
            hand = replace(self.hands.get(player, NO_HAND), picks=None, put_away=True)
        return DealtParty(party, self.hands | {player: hand})

    def change_hand(self, player: str, chance: Random) -> "DealtParty":
        """None of its cards was an agent of theirs. A clue for the old hand goes with it."""
        before = self._writers_hand(player)
        if before.changed:
            raise Refusal("not_now", "party.one_new_hand")
        hand = replace(hands.draw(self.party.layout, chance, but=before.agents), changed=True)
        return DealtParty(self._withdrawing(player).party.waking(player), self.hands | {player: hand})

    def write(self, player: str, word: str, meant: Sequence[int]) -> "DealtParty":
        hand = self._writers_hand(player)
        if not (0 < len(set(meant)) == len(meant) <= MOST_MEANT and set(meant) <= set(hand.agents)):
            raise Refusal("invalid", "party.meant", most=MOST_MEANT)
        return self._withdrawing(player)._answering(player, replace(hand, word=word, meant=tuple(meant)))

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
        party = self.party.noting_sleepers()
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
        struck_in = party.played[number - 1].circles if back >= 0 else ()
        shown = (clue for circle in struck_in for clue in circle.clues if not clue.struck)
        if not ((hand and hand.word) or any(clue.giver == player for clue in shown)):
            raise Refusal("invalid", "play.nothing_to_strike")
        picking = [each.players for each, clue in party.presented if clue.giver == player and not clue.reveal]
        stopped = picking[0] if picking and back == 0 else ()
        held = {
            who: replace(each, picks=None) if who in stopped else each for who, each in self.hands.items()
        }
        held |= {player: replace(held[player], word=None, meant=(), struck=True)} if hand else {}
        party = party.with_circles([_struck(circle, player) for circle in struck_in], back)
        party = replace(party, answered=tuple(who for who in party.answered if who not in stopped))
        return DealtParty(party.rescored(), held)

    def erase(self, player: str) -> "DealtParty":
        """They leave the game, with all their clues and picks."""
        if player not in self.party.scores:
            return self
        game = self
        for number in range(1, len(self.party.played) + 1):
            with suppress(Refusal):
                game = game.strike(player, number)
        party = game._withdrawing(player).party
        party = replace(
            party, scores=refiled(party.scores, player, None), seating=refiled(party.seating, player, None)
        )
        for back, played in enumerate(reversed(party.played)):
            party = party.with_circles([circle.without_picks_of(player) for circle in played.circles], back)
        return DealtParty(party.rescored(), game.hands)

    def finish(self, by: Ending) -> "DealtParty":
        """Picks that have been made are revealed. A clue that has none has not been played.

        Such clues stay queued, or the points that are already on the screen would change their worth."""
        party = self.party
        if party.phase == "pick":
            party = self._revealing().party
            party = party.with_circles([_taken_back(each, party.round.turn) for each in party.round.circles])
        party = party.with_round(replace(party.round, cut_short=True))
        return DealtParty(replace(party.rescored().entering("over"), ended_by=by), {})

    def _hand(self, player: str, phase: str) -> Hand:
        if self.party.phase != phase:
            raise Refusal("not_now", "play.in_over" if self.party.phase == "over" else "party.late")
        if not self.party.has_hand(player):
            raise Refusal("forbidden", "party.no_hand")
        return self.hands[player]

    def _writers_hand(self, player: str) -> Hand:
        hand = self._hand(player, "write")
        if hand.put_away:
            raise Refusal("forbidden", "party.only_picks")
        if hand.struck:
            raise Refusal("not_now", "party.struck")
        return hand

    def _withdrawing(self, player: str) -> "DealtParty":
        others = tuple(who for who in self.party.answered if who != player)
        return replace(self, party=replace(self.party, answered=others))

    def _answering(self, player: str, hand: Hand) -> "DealtParty":
        answered = tuple(dict.fromkeys((*self.party.answered, player)))
        return DealtParty(replace(self.party.waking(player), answered=answered), self.hands | {player: hand})

    def _presenting(self) -> "DealtParty":
        played = self.party.round
        turn = played.turn + 1
        if not played.has_clues_to_come:
            agents = Counter(played.cards[card].word for hand in self.hands.values() for card in hand.agents)
            return DealtParty(
                self.party.with_round(replace(played, agents=dict(agents))).entering("over"), {}
            )

        def presenting(circle: Circle) -> Circle:
            giver, *later = circle.queue
            clue = Presented(turn, giver, self.hands[giver].word or "", len(self.hands[giver].meant))
            return replace(circle, queue=tuple(later), clues=(*circle.clues, clue))

        playing = tuple(presenting(circle) if circle.queue else circle for circle in played.circles)
        party = self.party.with_round(replace(played, circles=playing, turn=turn)).entering("pick")
        return DealtParty(party, {who: replace(hand, picks=None) for who, hand in self.hands.items()})

    def _revealing(self) -> "DealtParty":
        def revealing(circle: Circle) -> Circle:
            if (clue := circle.clue_at(self.party.round.turn)) is None:
                return circle
            hand = self.hands[clue.giver]
            picks = {who: cards for who in circle.players if (cards := self.hands[who].picks) is not None}
            return circle.with_clue(replace(clue, reveal=Reveal(hand.meant, hand.assassins, picks)))

        party = self.party.with_circles([revealing(circle) for circle in self.party.round.circles])
        return DealtParty(replace(party.rescored().entering("reveal"), answered=party.answered), self.hands)


def _taken_back(circle: Circle, turn: int) -> Circle:
    clue = circle.clue_at(turn)
    if clue is None or (clue.reveal and clue.reveal.picks):
        return circle
    return replace(circle, clues=circle.clues[:-1], queue=(clue.giver, *circle.queue))


def _struck(circle: Circle, giver: str) -> Circle:
    """A clue that has not been revealed goes as if it had never been written."""
    clues = [
        clue.as_struck if clue.giver == giver else clue
        for clue in circle.clues
        if clue.giver != giver or clue.reveal
    ]
    return replace(circle, queue=tuple(who for who in circle.queue if who != giver), clues=tuple(clues))

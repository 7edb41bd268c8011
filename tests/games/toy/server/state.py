from spyroom.cards import Card
from spyroom.layout import FULL
from spyroom.room.record.state import Line, Story
from spyroom.room.state.play import Play, PlaySecret
from spyroom.room.state.rulebook import Rulebook
from spyroom.values import Frozen, replace


class Toy(Frozen, Rulebook, Play, tag_field="game", tag="toy"):
    name = "toy"

    cards: tuple[Card, ...]
    turned: tuple[tuple[str | None, int], ...] = ()
    """Who turned which card."""
    phase: str = "seek"

    @property
    def named(self):
        return [who for who, _ in self.turned]

    def without_pictures(self, pictures):
        cards = FULL.hiding(self.cards, pictures)
        return self if cards is self.cards else replace(self, cards=cards)

    def with_player_as(self, who, other):
        return replace(
            self, turned=tuple((other if each == who else each, card) for each, card in self.turned)
        )

    def is_whole(self, secret):
        return isinstance(secret, HotCard)


class HotCard(Frozen, PlaySecret, tag_field="game", tag="toy"):
    card: int


class ToyStory(Frozen, Story, tag_field="game", tag="toy"):
    toy: Toy

    mode = Toy.name
    layout = FULL

    @property
    def cards(self):
        return self.toy.cards

    @property
    def named(self):
        return self.toy.named

    def lines(self):
        return [Line() for _ in self.toy.turned]

    def without_pictures(self, pictures):
        toy = self.toy.without_pictures(pictures)
        return self if toy is self.toy else ToyStory(toy)

    def without_player(self, who):
        return self.with_player_as(who, None)

    def with_player_as(self, who, other):
        return ToyStory(self.toy.with_player_as(who, other))

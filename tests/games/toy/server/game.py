from typing import ClassVar

from typing_extensions import TypedDict

from spyroom.layout import FULL
from spyroom.room.board_views import CardView, LayoutView, card_views, layout_view
from spyroom.room.cards import dealing
from spyroom.room.state.game import Game
from spyroom.room.state.rulebook import Preset
from spyroom.values import replace

from .state import HotCard, Toy, ToyStory


class ToyView(TypedDict):
    layout: LayoutView
    cards: list[CardView]


class ToyFields(TypedDict):
    toy: ToyView | None


class TurnedView(TypedDict):
    by: str | None
    card: int


class ToyStoryFields(TypedDict, total=False):
    turned: list[TurnedView]


class ToyGame(Game):
    modes = (Toy,)
    presets: ClassVar = {"toy": Preset(Toy)}
    phases = ("seek",)
    play = Toy
    secret = HotCard
    story = ToyStory
    view_shapes = (ToyFields,)
    story_shapes = (ToyStoryFields,)

    def may_start(self, public):
        return len(public.with_phones) >= 2

    def deal(self, room, context):
        cards, deck = dealing.draw(room, context.banks, context.chance)
        # Never the first card, so that a game has more than one turn.
        hot = HotCard(context.chance.randrange(1, len(cards)))
        return room.with_play(Toy(cards)).with_secret(replace(room.secret, deck=deck, play=hot))

    def erase(self, room, who, seat):
        return room.with_play(room.public.expect_play(Toy).with_player_as(who, None))

    def public_view(self, public):
        if (toy := public.playing(Toy)) is None:
            return {"toy": None}
        covers = {card: "bystander" for _, card in toy.turned}
        if toy.phase == "over":
            covers[toy.turned[-1][1]] = "agent"
        cards = card_views(FULL.hiding(toy.cards, public.aside), map(covers.get, range(FULL.size)))
        return {"toy": {"layout": layout_view(FULL), "cards": cards}}

    def story_view(self, story):
        if not isinstance(story, ToyStory):
            return {}
        return {"turned": [{"by": who, "card": card} for who, card in story.toy.turned]}

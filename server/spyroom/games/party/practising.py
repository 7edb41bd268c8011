"""Playing again with the words that a class found hard."""

from itertools import chain
from typing import Annotated, Literal

from pydantic import Field

from spyroom.cards import Card
from spyroom.games.party import starting
from spyroom.games.party.rules.party import Party
from spyroom.games.party.story import PartyStory
from spyroom.layout import MOST_CARDS
from spyroom.refusal import Refusal
from spyroom.room.authority.actors import Actor
from spyroom.room.cards import dealing
from spyroom.room.command import AtStep
from spyroom.room.lobby import games
from spyroom.room.state.fields import ClueWord
from spyroom.room.state.room import Context, Room
from spyroom.spelling import distinct, word_key
from spyroom.values import replace


class Practise(AtStep):
    """Deal a party game with these words on every board. In the lobby, or on a result."""

    needs = ("run",)

    type: Literal["practise"]
    words: Annotated[list[ClueWord], Field(min_length=1, max_length=MOST_CARDS)]

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        if room.public.mode is not Party:
            raise Refusal("not_now", "play.other_game")
        room = games.leave_result(room, context) if room.public.in_game else room
        known = _known_cards(room, context)
        language = "".join(room.secret.own_list.languages[:1]) or room.public.settings.language
        cards = tuple(known.get(word_key(word)) or Card(word, language) for word in distinct(self.words))
        return starting.first_round(games.cleared_for_deal(room, context.now), context, cards)


def _known_cards(room: Room, context: Context) -> dict[str, Card]:
    """A word of any earlier lesson comes back in its language, and with its picture or its newest back."""
    past = context.past(room).games
    stories = (past[number].story.without_pictures(room.public.aside) for number in sorted(past))
    parties = (story.party for story in stories if isinstance(story, PartyStory))
    own = dealing.own_words(room)
    listed = (Card(word, "".join(own.languages[:1]), back=own.backs.get(word)) for word in own.words)
    known = dict[str, Card]()
    for card in chain(*(played.cards for party in parties for played in party.played), listed):
        key = word_key(card.word)
        known[key] = card if card.back or card.picture else replace(card, back=known.get(key, card).back)
    return known

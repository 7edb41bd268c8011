"""Dealing the rounds of a party game."""

from random import Random

from spyroom.cards import Card
from spyroom.games.party.rules.circles import FEWEST_PLAYERS
from spyroom.games.party.rules.dealt_party import DealtParty
from spyroom.games.party.rules.party import Party
from spyroom.games.party.state import with_party
from spyroom.games.party.story import PartyStory
from spyroom.refusal import Refusal
from spyroom.room.cards import dealing
from spyroom.room.state.public import Public
from spyroom.room.state.room import Context, Room
from spyroom.spelling import word_key
from spyroom.values import replace


def has_players(public: Public) -> bool:
    return len(public.with_phones) >= FEWEST_PLAYERS


def first_round(room: Room, context: Context, practised: tuple[str, ...] = ()) -> Room:
    settings = room.public.settings
    if not has_players(room.public):
        raise Refusal("not_now", "party.needs_phones", fewest=FEWEST_PLAYERS)
    dealing.expect_enough(room, context.banks)
    party = Party(layout=settings.layout, **dict(settings.options))  # type: ignore[arg-type]
    ends = context.now + 60 * party.minutes if party.minutes else None
    seating = {person.id: person.table for person in room.public.with_phones if person.table}
    party = replace(party, ends=ends, seating=seating, practised=practised[: settings.layout.size])
    return next_round(room, DealtParty(party, {}), context)


def next_round(room: Room, game: DealtParty, context: Context) -> Room:
    try:
        cards, deck = dealing.draw(room, context.banks, context.chance)
    except Refusal:
        # Photos or a bank have gone since the game began. New hands make the same board a new one.
        cards = game.party.round.cards
        deck = room.secret.deck
    if game.party.practised:
        cards = _with_words(cards, game.party.practised, _known_cards(room), context.chance)
    players = [person.id for person in room.public.with_phones]
    final = game.party.is_due_for_final(context.now)
    in_class = room.public.settings.supervised
    game = game.new_round(cards, players, context.chance, final=final, in_class=in_class)
    game = replace(game, party=replace(game.party, languages=dealing.languages(room, cards)))
    return with_party(room.with_secret(replace(room.secret, deck=deck)), game)


def _known_cards(room: Room) -> dict[str, Card]:
    own = room.secret.own_list
    listed = {word: Card(word, "".join(own.languages[:1]), back=back) for word, back in own.backs.items()}
    last = room.public.last_game
    played = last.story.party.played if last and isinstance(last.story, PartyStory) else ()
    return {card.word: card for each in played for card in each.cards} | listed


def _with_words(
    cards: tuple[Card, ...], words: tuple[str, ...], known: dict[str, Card], chance: Random
) -> tuple[Card, ...]:
    """Those that were not drawn take the places of others, with the picture or the back that they had."""
    wanted = {word_key(word): word for word in words}
    drawn = [word_key(card.word) for card in cards]
    missing = [word for key, word in wanted.items() if key not in drawn]
    places = chance.sample([place for place, key in enumerate(drawn) if key not in wanted], len(missing))
    added = {
        place: known.get(word) or Card(word, cards[place].language)
        for place, word in zip(places, missing, strict=True)
    }
    return tuple(added.get(place, card) for place, card in enumerate(cards))

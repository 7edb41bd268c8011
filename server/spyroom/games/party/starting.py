"""Dealing the rounds of a party game."""

from random import Random

from spyroom.cards import Card
from spyroom.games.party.rules.circles import FEWEST_PLAYERS
from spyroom.games.party.rules.dealt_party import DealtParty
from spyroom.games.party.rules.party import Party
from spyroom.games.party.state import with_party
from spyroom.refusal import Refusal
from spyroom.room.cards import dealing
from spyroom.room.state.public import Public
from spyroom.room.state.room import Context, Room
from spyroom.spelling import word_key
from spyroom.values import replace


def has_players(public: Public) -> bool:
    return len(public.with_phones) >= FEWEST_PLAYERS


def first_round(room: Room, context: Context, practised: tuple[Card, ...] = ()) -> Room:
    settings = room.public.settings
    if not has_players(room.public):
        raise Refusal("not_now", "party.needs_phones", fewest=FEWEST_PLAYERS)
    dealing.expect_enough(room, context.banks)
    party = Party(layout=settings.layout, **dict(settings.options))  # type: ignore[arg-type]
    ends = context.now + 60 * party.minutes if party.minutes else None
    seating = {person.id: person.table for person in room.public.with_phones if person.table}
    practised = practised[: settings.layout.size]
    party = replace(party, ends=ends, seating=seating, practised=tuple(card.word for card in practised))
    return _dealing(room, DealtParty(party, {}), practised, context)


def next_round(room: Room, game: DealtParty, context: Context) -> Room:
    wanted = set(map(word_key, game.party.practised))
    practised = tuple(card for card in game.party.round.cards if word_key(card.word) in wanted)
    return _dealing(room, game, practised, context)


def _dealing(room: Room, game: DealtParty, practised: tuple[Card, ...], context: Context) -> Room:
    try:
        cards, deck = dealing.draw(room, context.banks, context.chance)
    except Refusal:
        # Photos or a bank have gone since the game began. New hands make the same board a new one.
        cards = game.party.round.cards
        deck = room.secret.deck
    if practised:
        cards = _with_cards(cards, practised, context.chance)
    players = [person.id for person in room.public.with_phones]
    final = game.party.is_due_for_final(context.now)
    in_class = room.public.settings.supervised
    game = game.new_round(cards, players, context.chance, final=final, in_class=in_class)
    game = replace(game, party=replace(game.party, languages=dealing.languages(room, cards)))
    return with_party(room.with_secret(replace(room.secret, deck=deck)), game)


def _with_cards(drawn: tuple[Card, ...], practised: tuple[Card, ...], chance: Random) -> tuple[Card, ...]:
    """Each takes the place of its own word, if that was drawn, or else of any other."""
    wanted = {word_key(card.word): card for card in practised}
    keys = [word_key(card.word) for card in drawn]
    missing = [key for key in wanted if key not in keys]
    places = chance.sample([place for place, key in enumerate(keys) if key not in wanted], len(missing))
    for place, key in zip(places, missing, strict=True):
        keys[place] = key
    return tuple(wanted.get(key, card) for key, card in zip(keys, drawn, strict=True))

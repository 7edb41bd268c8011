"""Dealing the rounds of a party game."""

from spyroom.game.party.game import PartyGame
from spyroom.game.party.party import FEWEST_PLAYERS, Party
from spyroom.refusal import Refusal
from spyroom.room.lobby import dealing
from spyroom.room.state.public import Public
from spyroom.room.state.room import Context, Room
from spyroom.values import replace


def dealt_in(public: Public) -> list[str]:
    """Who gets a hand: everybody with a phone, but for a supervising lead."""
    return [person.id for person in public.players if not person.guest and person.id != public.teacher]


def first_round(room: Room, context: Context) -> Room:
    settings, players = room.public.settings, dealt_in(room.public)
    if len(players) < FEWEST_PLAYERS:
        raise Refusal("not_now", "party.needs_phones", fewest=FEWEST_PLAYERS)
    dealing.expect_enough(room, context.banks)
    party = Party(layout=settings.layout, **dict(settings.options))  # type: ignore[arg-type]
    return next_round(room, PartyGame(party, {}), context)


def next_round(room: Room, game: PartyGame, context: Context) -> Room:
    try:
        cards, deck = dealing.draw(room, context.banks, context.chance)
    except Refusal:
        # Photos or a bank have gone since the game began. New hands make the same board a new one.
        cards, deck = game.party.round.cards, room.secret.deck
    game = game.new_round(cards, dealt_in(room.public), context.chance)
    game = replace(game, party=replace(game.party, languages=dealing.languages(room, cards)))
    return room.with_secret(replace(room.secret, deck=deck)).with_party(game)

"""A party game's two halves, as a room holds them."""

from spyroom.games.party.rules.dealt_party import DealtParty
from spyroom.games.party.rules.party import Party, PartySecret
from spyroom.room.state.room import Room


def dealt_party(room: Room) -> DealtParty:
    return DealtParty(room.public.expect_play(Party), room.expect_secret(PartySecret).hands)


def with_party(room: Room, game: DealtParty) -> Room:
    return room.with_play(game.party).with_play_secret(PartySecret(game.hands))


def with_public_half(room: Room, party: Party) -> Room:
    """The very same room if nothing has changed."""
    return room if party == room.public.play else room.with_play(party)

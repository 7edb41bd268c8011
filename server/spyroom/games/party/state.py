"""A party game's two halves, as a room holds them."""

from spyroom.games.party.rules.dealt_party import DealtParty
from spyroom.games.party.rules.party import Party, PartySecret
from spyroom.room.state.room import Room


def dealt_party(room: Room) -> DealtParty:
    return DealtParty(room.public.expect_play(Party), room.expect_secret(PartySecret).hands)


def with_party(room: Room, game: DealtParty) -> Room:
    return room.with_play(game.party).with_play_secret(PartySecret(game.hands))

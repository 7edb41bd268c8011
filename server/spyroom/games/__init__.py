"""The list of games. Each is a folder, and the room knows them only from here."""

from spyroom.games.party.game import PartyGame
from spyroom.games.teams.game import TeamGame
from spyroom.room.state.game import Games

GAMES = Games(
    TeamGame(),
    PartyGame(),
)

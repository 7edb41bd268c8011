"""The one list of the team games' modes."""

from spyroom.games.teams.rules.classic import Classic
from spyroom.games.teams.rules.coop import Coop
from spyroom.games.teams.rules.duet import Duet

AnyMode = Classic | Coop | Duet

"""The one list of the modes, which are the team games, and what follows from it."""

from typing import TYPE_CHECKING, Literal, get_args

from spyroom.games.party.rules.party import Party
from spyroom.games.teams.rules.classic import Classic
from spyroom.games.teams.rules.coop import Coop
from spyroom.games.teams.rules.duet import Duet
from spyroom.room.state.options import options_of
from spyroom.room.state.rulebook import Rulebook

AnyMode = Classic | Coop | Duet

MODES: dict[str, type[AnyMode]] = {mode.__struct_config__.tag: mode for mode in get_args(AnyMode)}
GAMES: dict[str, type[Rulebook]] = {**MODES, "party": Party}
OPTIONS = {name: option for mode in GAMES.values() for name, option in options_of(mode).items()}
MOST_CARDS = max(layout.size for mode in MODES.values() for layout in mode.layouts.values())

if TYPE_CHECKING:
    ModeName = str
    OptionName = str
else:
    ModeName = Literal[*GAMES]
    OptionName = Literal[*OPTIONS]

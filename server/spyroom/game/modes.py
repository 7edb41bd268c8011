"""The one list of the modes, and what follows from it."""

from typing import TYPE_CHECKING, Literal, get_args

from spyroom.game.classic import Classic
from spyroom.game.coop import Coop
from spyroom.game.duet import Duet
from spyroom.game.options import options_of

AnyMode = Classic | Coop | Duet

MODES: dict[str, type[AnyMode]] = {mode.__struct_config__.tag: mode for mode in get_args(AnyMode)}
OPTIONS = {name: option for mode in MODES.values() for name, option in options_of(mode).items()}
MOST_CARDS = max(layout.size for mode in MODES.values() for layout in mode.layouts.values())

if TYPE_CHECKING:
    ModeName = str
    OptionName = str
else:
    ModeName = Literal[*MODES]
    OptionName = Literal[*OPTIONS]

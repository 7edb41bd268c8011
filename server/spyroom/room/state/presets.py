"""The whole games that the lobby offers in one tap."""

from typing import TYPE_CHECKING, Literal

from spyroom.games.teams.rules.modes import GAMES, ModeName
from spyroom.layout import BoardName
from spyroom.values import Frozen


class Preset(Frozen):
    mode: ModeName
    board: BoardName = "5x5"
    pictures: str | None = None
    """A bank that takes the place of the table's words."""
    for_class: bool = False


PRESETS = {
    "classic": Preset("classic"),
    "pictures": Preset("classic", "5x4", "riddles"),
    "family": Preset("classic", "4x4", "things"),
    "duet": Preset("duet"),
}
PRESETS |= {mode: Preset(mode) for mode in GAMES if mode not in PRESETS}
PRESETS |= {"class": Preset("party", for_class=True)}

if TYPE_CHECKING:
    PresetName = str
else:
    PresetName = Literal[*PRESETS]

"""The whole games that the lobby offers in one tap."""

from collections.abc import Mapping
from typing import Literal

from spyroom.game.layout import BoardName
from spyroom.game.modes import ModeName
from spyroom.values import Frozen

PresetName = Literal["classic", "pictures", "family", "duet", "coop"]


class Preset(Frozen):
    mode: ModeName
    board: BoardName = "5x5"
    pictures: str | None = None
    """A bank that takes the place of the table's words."""


PRESETS: Mapping[PresetName, Preset] = {
    "classic": Preset("classic"),
    "pictures": Preset("classic", "5x4", "riddles"),
    "family": Preset("classic", "4x4", "things"),
    "duet": Preset("duet"),
    "coop": Preset("coop"),
}

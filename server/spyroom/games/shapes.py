"""What is on the wire, where it follows from the list of games."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from typing_extensions import TypedDict

from spyroom.games import GAMES
from spyroom.room.commands import any_command
from spyroom.room.record.game_views import PastGameView
from spyroom.room.settings.changing import SettingsChange, change_shape
from spyroom.room.settings.state import PLAIN_SETTINGS
from spyroom.room.settings.views import SettingsView
from spyroom.room.state.options import shape_of
from spyroom.room.view import View

if TYPE_CHECKING:
    AnySettings = SettingsChange
else:
    AnySettings = change_shape(GAMES)

AnyCommand: Any = any_command(GAMES, AnySettings)

NAMES = {
    "modes": [*GAMES.modes],
    "presets": [*GAMES.presets],
    "options": [*GAMES.options],
    "phases": [*GAMES.phases],
}
"""For the types in `room.state.listed`."""

_SETTINGS = {**PLAIN_SETTINGS, **{name: shape_of(option) for name, option in GAMES.options.items()}}
ADDED_FIELDS: Mapping[type, Sequence[Any]] = {
    View: [shape for game in GAMES.all for shape in game.view_shapes],
    PastGameView: [shape for game in GAMES.all for shape in game.story_shapes],
    SettingsView: [TypedDict("DeclaredSettings", _SETTINGS)],  # type: ignore[operator]
}
"""The shapes of what `with_fields` adds to each of these."""

"""How a table likes to play."""

from collections.abc import Mapping
from typing import Annotated, Any, TypeVar, get_args, get_type_hints

from spyroom.cards import Team
from spyroom.layout import BoardName, Layout
from spyroom.room.cards.state import Cards
from spyroom.room.state.fields import Language, TableNote
from spyroom.room.state.options import Value
from spyroom.room.state.rulebook import Rulebook
from spyroom.sentences import FALLBACK, Sentence
from spyroom.values import Frozen, field

_PLAIN = "plain"
Setting = TypeVar("Setting")
Plain = Annotated[Setting, _PLAIN]
"""A setting that is sent, stored and shown as it is. Its field here is all that it takes."""


class Timer(Frozen):
    seconds: int
    guess_seconds: int | None = None
    enforced: bool = True


class Settings(Frozen, kw_only=True):
    mode: type[Rulebook]
    """It is stored by its name."""
    board: BoardName = "5x5"
    """As it was chosen. It waits while a mode that lacks it is played."""
    options: dict[str, Value] = field(default_factory=dict)
    """Those of the mode's options that are not as usual."""
    team_names: dict[Team, str] = field(default_factory=dict)
    """Those that the table has chosen. The others are said in the reader's language."""
    cards: Cards = Cards()
    mission: str | None = None
    other_options: dict[str, Value] = field(default_factory=dict)
    other_mission: str | None = None
    """These two were chosen in another mode, and come back with it."""
    timer: Timer | None = None
    phrases: Plain[bool] = False
    note: Plain[TableNote] = ""
    supervised: Plain[bool] = False
    vote: Plain[bool] = False
    pins: Plain[bool] = True
    """Without them, a guest's seat opens for a host alone."""
    peek: Plain[bool] = True
    """Whether a card's back can be seen before the card is covered or revealed."""
    code_names: Plain[bool] = False
    language: Plain[Language] = FALLBACK
    """Of code names, and of the swear words that are looked for besides those of the cards."""

    @property
    def played_board(self) -> BoardName:
        return self.board if self.board in self.mode.layouts else "5x5"

    @property
    def layout(self) -> Layout:
        return self.mode.layouts[self.played_board]

    def name_of(self, team: Team) -> Sentence | str:
        return self.team_names.get(team) or Sentence("lobby.red" if team == "red" else "lobby.blue")


PLAIN_SETTINGS: Mapping[str, Any] = {
    name: shape
    for name, shape in get_type_hints(Settings, include_extras=True).items()
    if _PLAIN in get_args(shape)
}
"""Their shapes, by name."""

"""What a game gives the room, and the list of them that the room is handed."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, cast

from spyroom.cards import Team
from spyroom.refusal import Refusal
from spyroom.room.record.state import Story
from spyroom.room.state.options import options_of
from spyroom.room.state.play import Play, PlaySecret
from spyroom.room.state.public import Public
from spyroom.room.state.rulebook import Preset, Rulebook
from spyroom.values import Frozen

if TYPE_CHECKING:
    from spyroom.room.state.room import Context, Room

Fields = Mapping[str, object]
"""Some of a view's. A game declares its own in a `TypedDict`."""

Shape = TypeVar("Shape", bound=Fields)


def with_fields(view: Shape, added: Iterable[Fields]) -> Shape:
    """For fields that are declared elsewhere, by a game or as a setting."""
    whole = dict(view)
    for fields in added:
        whole.update(fields)
    return cast(Shape, whole)


class Audience(Frozen):
    """What one person or screen may see beyond the public view. Those for whom it is equal share a view."""

    seat: Team | None = None
    reads_knocks: bool = False
    knows_pupils: bool = False
    person: str | None = None
    """While they have a secret of their own."""
    teaches: bool = False


class Game:
    """One for each folder in `spyroom.games`, whose commands are found by their classes.

    The room calls its rules only while one of its modes is chosen, and its views always."""

    modes: ClassVar[tuple[type[Rulebook], ...]]
    presets: ClassVar[Mapping[str, Preset]]
    phases: ClassVar[tuple[str, ...]]
    """Those between "lobby" and "over"."""
    play: ClassVar[type[Play]]
    secret: ClassVar[type[PlaySecret] | None] = None
    story: ClassVar[type[Story]]
    view_shapes: ClassVar[tuple[type, ...]] = ()
    """Of what `public_view` and `secret_view` give."""
    story_shapes: ClassVar[tuple[type, ...]] = ()

    @abstractmethod
    def may_start(self, public: Public) -> bool:
        """Whether the lobby has the people for it."""

    @abstractmethod
    def deal(self, room: "Room", context: "Context") -> "Room": ...

    def settle(self, room: "Room", context: "Context") -> "Room":
        """After any command, which may have changed whom it waits for."""
        return room

    def pass_time(self, room: "Room", context: "Context") -> "Room":
        """The very same room unless something is due."""
        return room

    def cut_short(self, room: "Room", context: "Context") -> "Room":
        """Its players have to go. One that can have a result before its end has it now."""
        return room

    def close_result(self, room: "Room") -> "Room":
        """A result that is not yet on record goes there, and can no longer be undone."""
        return room

    def disclose(self, room: "Room", by: Team | None) -> "Room":
        """Before its replay: whatever a finished game still hides is shown, and it goes on record."""
        return room

    def strike(self, room: "Room", giver: str, number: int) -> "Room":
        """A clue leaves the game that is being played."""
        raise Refusal("not_now", "play.other_game")

    @abstractmethod
    def erase(self, room: "Room", who: str, seat: Team | None) -> "Room":
        """All that this pupil, who held this seat, has left in the game goes."""

    @abstractmethod
    def public_view(self, public: Public) -> Fields:
        """Its fields, which are empty while it is not being played."""

    def secret_view(self, room: "Room", audience: Audience, public: Mapping[str, Any]) -> Fields:
        """What this audience sees besides, or in place of, the public view."""
        return {}

    def story_view(self, story: Story) -> Fields:
        """Its fields of a past game, which may be another game's."""
        return {}


class Games:
    def __init__(self, *games: Game) -> None:
        self.all = games
        self.modes = {mode.name: mode for game in games for mode in game.modes}
        self.presets = {name: preset for game in games for name, preset in game.presets.items()}
        self.options = {name: each for mode in self.modes.values() for name, each in options_of(mode).items()}
        self.usual_options = {name: option.usual for name, option in self.options.items()}
        self.phases = ("lobby", *dict.fromkeys(phase for game in games for phase in game.phases), "over")
        self._by_mode = {mode: game for game in games for mode in game.modes}

    @property
    def usual_mode(self) -> type[Rulebook]:
        return self.all[0].modes[0]

    def of(self, public: Public) -> Game:
        """The one that is chosen, and perhaps being played."""
        return self._by_mode[public.mode]

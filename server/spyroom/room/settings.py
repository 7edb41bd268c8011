"""How a table likes to play."""

from dataclasses import dataclass, field, fields, replace
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, with_config
from typing_extensions import TypedDict

from spyroom.game.cards import Team
from spyroom.game.game import MODES
from spyroom.game.table import ModeName, Rules
from spyroom.refusal import Refusal
from spyroom.room.fields import Message, Name, TableNote
from spyroom.sentences import Sentence
from spyroom.spelling import fold

MAX_BANKS = 64

Seconds = Annotated[int, Field(ge=5, le=3600)]


class Timer(Message):
    model_config = ConfigDict(extra="forbid")

    seconds: Seconds
    guess_seconds: Seconds | None = None
    enforced: bool = True


@with_config(ConfigDict(strict=True, extra="forbid"))
class SettingsChange(TypedDict, total=False):
    """Any subset of the settings. `words`, given without `banks`, is dealt alone."""

    mode: ModeName
    team_names: dict[Team, Name]
    banks: Annotated[list[str], Field(max_length=MAX_BANKS, fail_fast=True)]
    words: Annotated[list[str], Field(fail_fast=True)]
    zero: Literal["unlimited", "one_guess"]
    must_guess: bool
    double_agent: bool
    rival: bool
    tokens: Annotated[int, Field(ge=9, le=11)]
    timer: Timer | None
    phrases: bool
    note: TableNote


@dataclass(frozen=True, slots=True)
class Settings(Rules):
    team_names: dict[Team, str] = field(default_factory=lambda: {"red": "Red", "blue": "Blue"})
    banks: tuple[str, ...] = ("classic",)
    timer: Timer | None = None
    phrases: bool = False
    note: str = ""

    @property
    def rules(self) -> Rules:
        return Rules(**{rule.name: getattr(self, rule.name) for rule in fields(Rules)})

    def name_of(self, team: Team) -> Sentence | str:
        """A name that the table has not changed is said in the reader's language."""
        if self.team_names[team] != Settings().team_names[team]:
            return self.team_names[team]
        return Sentence("lobby.red") if team == "red" else Sentence("lobby.blue")

    def changed(self, change: SettingsChange) -> "Settings":
        values: dict[str, Any] = {name: value for name, value in change.items() if name != "words"}
        values["team_names"] = names = self.team_names | change.get("team_names", {})
        if fold(names["red"]) == fold(names["blue"]):
            raise Refusal("invalid", "lobby.same_names")
        values["banks"] = self._banks_after(change)
        mode = change.get("mode", self.mode)
        for rule in fields(Rules):
            unused = rule.name not in ("mode", *MODES[mode].options)
            if unused and values.setdefault(rule.name, rule.default) != rule.default:
                modes = ", ".join(name for name in MODES if rule.name in MODES[name].options)
                raise Refusal("invalid", "lobby.not_in_mode", setting=rule.name, mode=mode, modes=modes)
        return replace(self, **values)

    def _banks_after(self, change: SettingsChange) -> tuple[str, ...]:
        if "banks" in change:
            return tuple(dict.fromkeys(change["banks"]))
        if "words" in change:
            return () if change["words"] else self.banks or Settings().banks
        return self.banks

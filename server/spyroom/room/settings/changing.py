"""How a table likes to play, and how it changes that."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, with_config
from typing_extensions import TypedDict

from spyroom.cards import TEAMS, Team
from spyroom.games.teams.rules.missions import MISSIONS
from spyroom.games.teams.rules.modes import GAMES, OPTIONS, ModeName
from spyroom.layout import FULL, LAYOUTS, BoardName, Layout
from spyroom.refusal import Refusal
from spyroom.room.cards.state import Cards
from spyroom.room.state.fields import Message, Name, TableNote
from spyroom.room.state.options import Option, Value, options_of
from spyroom.room.state.presets import PRESETS, Preset, PresetName
from spyroom.sentences import FALLBACK, LANGUAGES, Sentence
from spyroom.spelling import name_key
from spyroom.values import Frozen, field, replace

MAX_BANKS = 64
SHORTEST_TURN, LONGEST_TURN = 5, 3600

Seconds = Annotated[int, Field(ge=SHORTEST_TURN, le=LONGEST_TURN)]
_STRICT = ConfigDict(strict=True, extra="forbid")


def _shape(option: Option) -> Any:
    if isinstance(option.usual, bool):
        return bool
    if isinstance(option.usual, str):
        return Literal[*option.values]
    numbers = [value for value in option.values if value is not None]
    number: Any = Annotated[int, Field(ge=numbers[0], le=numbers[-1])]
    return number | None if None in option.values else number


_OPTION_SHAPES = {name: _shape(option) for name, option in OPTIONS.items()}
EveryOption = TypedDict("EveryOption", _OPTION_SHAPES)  # type: ignore[misc]
SomeOptions = TypedDict("SomeOptions", _OPTION_SHAPES, total=False)  # type: ignore[misc]


class NewTimer(Message):
    model_config = ConfigDict(extra="forbid")

    seconds: Seconds
    guess_seconds: Seconds | None = None
    enforced: bool = True


@with_config(_STRICT)
class TimerChange(TypedDict, total=False):
    seconds: Seconds
    guess_seconds: Seconds | None
    enforced: bool


@with_config(_STRICT)
class SettingsChange(SomeOptions, total=False):
    """Any subset of the settings. `words`, given without `banks`, is dealt alone.

    `switch_banks` and `adjust_timer` change only what they name, so that two people can do so at once.
    `preset` sets the mode, the board and the cards, where the change does not name them."""

    preset: PresetName
    mode: ModeName
    board: BoardName
    team_names: dict[Team, Name | None]
    banks: Annotated[list[str], Field(max_length=MAX_BANKS, fail_fast=True)]
    switch_banks: Annotated[dict[str, bool], Field(max_length=MAX_BANKS)]
    words: Annotated[list[str], Field(fail_fast=True)]
    use_words: bool
    use_photos: bool
    own_cards: Annotated[int, Field(ge=0, le=FULL.size)] | None
    mission: Annotated[str, Field(max_length=40)] | None
    timer: NewTimer | None
    adjust_timer: TimerChange
    phrases: bool
    note: TableNote
    supervised: bool
    vote: bool
    pins: bool
    code_names: bool
    language: Annotated[str, Field(pattern=f"^({'|'.join(LANGUAGES)})$")]


class Timer(Frozen):
    seconds: int
    guess_seconds: int | None = None
    enforced: bool = True


class Settings(Frozen, kw_only=True):
    mode: ModeName = "classic"
    board: BoardName = "5x5"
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
    phrases: bool = False
    note: str = ""
    supervised: bool = False
    vote: bool = False
    pins: bool = True
    """Without them, a guest's seat opens for a host alone."""
    code_names: bool = False
    language: str = FALLBACK
    """Of code names, and of the swear words that are looked for besides those of the cards."""

    @property
    def layout(self) -> Layout:
        return GAMES[self.mode].layouts[self.board]

    @property
    def preset(self) -> PresetName:
        """The whole game that these settings are nearest to."""
        of_mode = [name for name, preset in PRESETS.items() if preset.mode == self.mode]
        if self.mode == "party" and self.supervised and self.code_names:
            return "class"
        if self.cards.has_pictures:
            return next((name for name in of_mode if PRESETS[name].board == self.board), of_mode[0])
        return of_mode[0]

    def name_of(self, team: Team) -> Sentence | str:
        return self.team_names.get(team) or Sentence("lobby.red" if team == "red" else "lobby.blue")

    def changed(self, change: SettingsChange, listed: int = 0) -> "Settings":
        """`listed` is how many words the table's own list has."""
        if "preset" in change:
            change = self._spelt_out(PRESETS[change["preset"]], change, listed) | change
        mode = change.get("mode", self.mode)
        switched = self._in_mode(mode)
        options, mission = switched._game_after(change, mode)
        board = self._board_after(change, mode)
        return replace(
            switched,
            board=board,
            options=options,
            mission=mission,
            team_names=self._names_after(change),
            cards=self._cards_after(change, LAYOUTS[board].size),
            timer=self._timer_after(change),
            phrases=change.get("phrases", self.phrases),
            note=change.get("note", self.note),
            supervised=change.get("supervised", self.supervised),
            vote=change.get("vote", self.vote),
            pins=change.get("pins", self.pins),
            code_names=change.get("code_names", self.code_names),
            language=change.get("language", self.language),
        )

    def _in_mode(self, mode: ModeName) -> "Settings":
        every, offered = self.other_options | self.options, options_of(GAMES[mode])
        mission, has_missions = self.mission or self.other_mission, GAMES[mode].has_missions
        return replace(
            self,
            mode=mode,
            options={name: value for name, value in every.items() if name in offered},
            other_options={name: value for name, value in every.items() if name not in offered},
            mission=mission if has_missions else None,
            other_mission=None if has_missions else mission,
        )

    def _spelt_out(self, preset: Preset, change: SettingsChange, listed: int) -> SettingsChange:
        game: SettingsChange = {"mode": preset.mode, "board": preset.board}
        if preset.for_class:
            game |= {"supervised": True, "code_names": True, "vote": True}
        if "words" not in change:
            game |= {"use_photos": self.cards.use_photos}
        if preset.pictures:
            return game | {"banks": [preset.pictures], "use_words": "words" in change}
        if "words" in change:
            return game
        words = self.cards.of_words
        alone = not words.use_banks and listed >= LAYOUTS[preset.board].size
        return game | {"banks": [] if alone else list(words.banks), "use_words": True}

    def _board_after(self, change: SettingsChange, mode: ModeName) -> BoardName:
        offered = GAMES[mode].layouts
        board = change.get("board", self.board if self.board in offered else "5x5")
        if board not in offered:
            raise Refusal("invalid", "lobby.no_such_board", board=board, mode=mode, boards=", ".join(offered))
        return board

    def _game_after(self, change: Mapping[str, Any], mode: ModeName) -> tuple[dict[str, Value], str | None]:
        """The options and the mission. A mission sets its numbers, and other numbers are free play."""
        if name := change.get("mission"):
            if not GAMES[mode].has_missions:
                raise Refusal("invalid", "lobby.not_in_mode", setting="mission", mode=mode, modes="duet")
            numbers = {"tokens": MISSIONS[name].tokens, "mistakes": MISSIONS[name].mistakes}
            return self._options_after({**change, **numbers}, mode), name
        if "mission" in change and self.mission:
            return replace(self, options={})._options_after(change, mode), None
        options = self._options_after(change, mode)
        return options, self.mission if options == self.options else None

    def _options_after(self, change: Mapping[str, Any], mode: ModeName) -> dict[str, Value]:
        offered = options_of(GAMES[mode])
        for name, option in OPTIONS.items():
            if name not in offered and change.get(name, option.usual) != option.usual:
                modes = ", ".join(each for each in GAMES if name in options_of(GAMES[each]))
                raise Refusal("invalid", "lobby.not_in_mode", setting=name, mode=mode, modes=modes)
        chosen = {**{name: each.usual for name, each in offered.items()}, **self.options, **change}
        for name, each in offered.items():
            if each.at_most and chosen[name] is not None and chosen[name] > (most := chosen[each.at_most]):
                if name in change:
                    raise Refusal("invalid", "lobby.at_most", setting=name, other=each.at_most, most=most)
                chosen[name] = most
        return {name: chosen[name] for name, each in offered.items() if chosen[name] != each.usual}

    def _names_after(self, change: SettingsChange) -> dict[Team, str]:
        names = {
            team: name for team, name in (self.team_names | change.get("team_names", {})).items() if name
        }
        named = replace(self, team_names=names)
        if "team_names" in change and any(named._are_alike(language) for language in LANGUAGES):
            raise Refusal("invalid", "lobby.same_names")
        return names

    def _are_alike(self, language: str) -> bool:
        red, blue = (
            name if isinstance(name, str) else name.say(language) for name in map(self.name_of, TEAMS)
        )
        return name_key(red) == name_key(blue)

    def _cards_after(self, change: SettingsChange, size: int) -> Cards:
        cards = self.cards
        banks = change.get("banks", cards.dealt_banks)
        if "words" in change and "banks" not in change:
            banks = () if change["words"] else cards.banks
        switched = dict.fromkeys(banks, True) | change.get("switch_banks", {})
        dealt = tuple(bank for bank, on in switched.items() if on)
        # Photos sit out a list that can be dealt alone, and come back with the banks.
        alone = len(change.get("words", ())) >= size and "banks" not in change
        photos = not alone and (cards.use_photos or (bool(dealt) and not cards.use_banks))
        return replace(
            cards.dealing(dealt),
            use_photos=change.get("use_photos", photos),
            use_words=change.get("use_words", cards.use_words or "words" in change),
            own=change.get("own_cards", cards.own),
        )

    def _timer_after(self, change: SettingsChange) -> Timer | None:
        timer = self.timer
        if "timer" in change:
            timer = Timer(**new.model_dump()) if (new := change["timer"]) else None
        adjusted = change.get("adjust_timer")
        if not adjusted:
            return timer
        if timer is None and "seconds" not in adjusted:
            raise Refusal("not_now", "lobby.no_clock")
        return replace(timer or Timer(adjusted["seconds"]), **adjusted)

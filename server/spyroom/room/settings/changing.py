"""What a table can ask of its settings, and what they are afterwards."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal, get_type_hints

from pydantic import ConfigDict, Field, with_config
from typing_extensions import TypedDict

from spyroom.cards import TEAMS, Team
from spyroom.layout import FULL, BoardName
from spyroom.refusal import Refusal
from spyroom.room.cards.state import BOARD_FOR, CardKind, Cards
from spyroom.room.record.state import Campaign
from spyroom.room.settings.state import PLAIN_SETTINGS, Settings, Timer
from spyroom.room.state.fields import Message, MissionId, Name
from spyroom.room.state.game import Games, with_fields
from spyroom.room.state.options import Value, options_of, shape_of
from spyroom.room.state.public import Public
from spyroom.room.state.rulebook import Rulebook
from spyroom.sentences import LANGUAGES
from spyroom.spelling import name_key
from spyroom.values import replace

MAX_BANKS = 64
SHORTEST_TURN = 5
LONGEST_TURN = 3600

Seconds = Annotated[int, Field(ge=SHORTEST_TURN, le=LONGEST_TURN)]
_FOR_A_CLASS = {"supervised": True, "code_names": True, "vote": True}
_STRICT = ConfigDict(strict=True, extra="forbid")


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
class SettingsChange(TypedDict, total=False):
    """Any subset of the settings. `words`, given without `banks`, is dealt alone, with its `backs`.

    `switch_banks` and `adjust_timer` change only what they name, so that two people can do so at once.
    `cards` sets the banks and their board, and `preset` those and the mode, unless the change names them."""

    preset: str
    mode: str
    cards: CardKind
    board: BoardName
    team_names: dict[Team, Name | None]
    banks: Annotated[list[str], Field(max_length=MAX_BANKS, fail_fast=True)]
    switch_banks: Annotated[dict[str, bool], Field(max_length=MAX_BANKS)]
    words: Annotated[list[str], Field(fail_fast=True)]
    backs: dict[str, str]
    use_words: bool
    use_photos: bool
    own_cards: Annotated[int, Field(ge=0, le=FULL.size)] | None
    mission: MissionId | None
    timer: NewTimer | None
    adjust_timer: TimerChange


def change_shape(games: Games) -> Any:
    """All that a change can hold: the above, the plain settings and every mode's options."""
    shapes = {
        **{name: shape_of(option) for name, option in games.options.items()},
        **get_type_hints(SettingsChange, include_extras=True),
        "preset": Literal[*games.presets],
        "mode": Literal[*games.modes],
        **PLAIN_SETTINGS,
    }
    whole = TypedDict("SettingsChange", shapes, total=False)  # type: ignore[misc]
    whole.__doc__ = SettingsChange.__doc__
    return with_config(_STRICT)(whole)


def spelt_out(public: Public, change: SettingsChange, games: Games) -> SettingsChange:
    """With all that its preset and its cards stand for."""
    if "preset" in change:
        preset = games.presets[change["preset"]]
        whole: SettingsChange = {"mode": preset.mode.name, "cards": preset.cards}
        change = with_fields(whole, [_FOR_A_CLASS] if preset.for_class else []) | change
    if "cards" not in change:
        return change
    mode = games.modes[change.get("mode", public.mode.name)]
    return _cards_of_kind(public, mode, change) | change


def changed(public: Public, change: SettingsChange, games: Games) -> Settings:
    """For a change that has been spelt out."""
    before = public.settings
    settings = _in_mode(before, games.modes[change.get("mode", before.mode.name)])
    settings = _with_game(settings, change, public.scores.campaign, games)
    settings = replace(settings, board=_board_after(settings, change))
    plain: dict[str, Any] = {name: value for name, value in change.items() if name in PLAIN_SETTINGS}
    return replace(
        settings,
        team_names=_names_after(before, change),
        cards=_cards_after(before.cards, change, settings.layout.size),
        timer=_timer_after(settings, change),
        **plain,
    )


def _cards_of_kind(public: Public, mode: type[Rulebook], change: SettingsChange) -> SettingsChange:
    kind = change["cards"]
    cards = public.settings.cards
    photos: SettingsChange = {} if "words" in change else {"use_photos": cards.use_photos}
    if kind != "words":
        return photos | {"banks": [kind], "use_words": "words" in change}
    if "words" in change:
        return photos
    words = cards.of_words
    fitting = [board for board, layout in mode.layouts.items() if layout.size <= public.own_words]
    if words.use_words and not words.use_banks and fitting:
        return photos | {"banks": [], "use_words": True, "board": fitting[0]}
    return photos | {"banks": list(words.banks), "use_words": words.use_words}


def _in_mode(settings: Settings, mode: type[Rulebook]) -> Settings:
    every = settings.other_options | settings.options
    offered = options_of(mode)
    mission = settings.mission or settings.other_mission
    return replace(
        settings,
        mode=mode,
        options={name: value for name, value in every.items() if name in offered},
        other_options={name: value for name, value in every.items() if name not in offered},
        mission=mission if mode.has_missions else None,
        other_mission=None if mode.has_missions else mission,
    )


def _board_after(settings: Settings, change: SettingsChange) -> BoardName:
    if "board" not in change:
        return BOARD_FOR[change["cards"]] if "cards" in change else settings.board
    offered = settings.mode.layouts
    board = change["board"]
    if board not in offered:
        boards = ", ".join(offered)
        raise Refusal("invalid", "lobby.no_such_board", board=board, mode=settings.mode.name, boards=boards)
    return board


def _with_game(settings: Settings, change: Mapping[str, Any], progress: Campaign, games: Games) -> Settings:
    """The options and the mission. A mission sets its numbers, and other numbers are free play."""
    if mission := change.get("mission"):
        if not settings.mode.has_missions:
            raise _not_in_mode(
                settings, "mission", (each for each in games.modes.values() if each.has_missions)
            )
        numbers = settings.mode.mission_options(mission, progress)
        return replace(
            settings, options=_options_after(settings, {**change, **numbers}, games), mission=mission
        )
    if "mission" in change and settings.mission:
        settings = replace(settings, options={}, mission=None)
    options = _options_after(settings, change, games)
    return replace(
        settings, options=options, mission=settings.mission if options == settings.options else None
    )


def _options_after(settings: Settings, change: Mapping[str, Any], games: Games) -> dict[str, Value]:
    offered = options_of(settings.mode)
    for name, option in games.options.items():
        if name not in offered and change.get(name, option.usual) != option.usual:
            raise _not_in_mode(
                settings, name, (each for each in games.modes.values() if name in options_of(each))
            )
    chosen = {**{name: each.usual for name, each in offered.items()}, **settings.options, **change}
    for name, each in offered.items():
        if each.at_most and chosen[name] is not None and chosen[name] > (most := chosen[each.at_most]):
            if name in change:
                raise Refusal("invalid", "lobby.at_most", setting=name, other=each.at_most, most=most)
            chosen[name] = most
    return {name: chosen[name] for name, each in offered.items() if chosen[name] != each.usual}


def _not_in_mode(settings: Settings, setting: str, having_it: Iterable[type[Rulebook]]) -> Refusal:
    modes = ", ".join(mode.name for mode in having_it)
    return Refusal("invalid", "lobby.not_in_mode", setting=setting, mode=settings.mode.name, modes=modes)


def _names_after(settings: Settings, change: SettingsChange) -> dict[Team, str]:
    names = {
        team: name for team, name in (settings.team_names | change.get("team_names", {})).items() if name
    }
    named = replace(settings, team_names=names)
    if "team_names" in change and any(_are_alike(named, language) for language in LANGUAGES):
        raise Refusal("invalid", "lobby.same_names")
    return names


def _are_alike(settings: Settings, language: str) -> bool:
    red, blue = (
        name if isinstance(name, str) else name.say(language) for name in map(settings.name_of, TEAMS)
    )
    return name_key(red) == name_key(blue)


def _cards_after(cards: Cards, change: SettingsChange, size: int) -> Cards:
    banks = change.get("banks", cards.dealt_banks)
    if "words" in change and "banks" not in change:
        banks = () if change["words"] else cards.banks
    switched = dict.fromkeys(banks, True) | change.get("switch_banks", {})
    dealt = tuple(bank for bank, on in switched.items() if on)
    # Photos sit out a list that can be dealt alone, and come back with the banks.
    alone = len(change.get("words", ())) >= size and "banks" not in change
    photos = not alone and (cards.use_photos or (bool(dealt) and not cards.use_banks))
    return replace(
        # Banks that are named and at once switched off are remembered.
        cards.dealing(tuple(banks)).dealing(dealt),
        use_photos=change.get("use_photos", photos),
        use_words=change.get("use_words", cards.use_words or "words" in change),
        own=change.get("own_cards", cards.own),
    )


def _timer_after(settings: Settings, change: SettingsChange) -> Timer | None:
    """One that comes with a mode that has no turns is kept for the next that has."""
    timer = settings.timer
    if (change.get("timer") or change.get("adjust_timer")) and not (settings.mode.seats or "mode" in change):
        raise Refusal("invalid", "lobby.no_turns", mode=settings.mode.name)
    if "timer" in change:
        timer = Timer(**new.model_dump()) if (new := change["timer"]) else None
    adjusted = change.get("adjust_timer")
    if not adjusted:
        return timer
    if timer is None and "seconds" not in adjusted:
        raise Refusal("not_now", "lobby.no_clock")
    return replace(timer or Timer(adjusted["seconds"]), **adjusted)

"""The settings, and what the chosen mode offers."""

from functools import cache
from itertools import chain

from typing_extensions import TypedDict

from spyroom.cards import TEAMS, Identity, Team
from spyroom.layout import BoardName
from spyroom.room.cards.state import BOARD_FOR
from spyroom.room.people.state import PlaysFor
from spyroom.room.settings.state import PLAIN_SETTINGS, Settings, Timer
from spyroom.room.state.game import Games, with_fields
from spyroom.room.state.listed import ModeName, OptionName
from spyroom.room.state.options import Value, options_of
from spyroom.room.state.rulebook import Ruling


class TimerView(TypedDict):
    seconds: int
    guess_seconds: int | None
    enforced: bool


class SettingsView(TypedDict):
    mode: ModeName
    board: BoardName
    team_names: dict[Team, str | None]
    banks: tuple[str, ...]
    own_cards: int | None
    use_words: bool
    use_photos: bool
    mission: str | None
    timer: TimerView | None
    house_rules: list[OptionName]


class ChoiceView(TypedDict):
    usual: Value
    values: tuple[Value, ...]
    at_most: OptionName | None


class ModeView(TypedDict):
    """`boards` and `choices` are empty during a game, when nothing can be chosen."""

    seats: tuple[Team, ...]
    teams: tuple[PlaysFor, ...]
    agents: tuple[Identity, ...]
    boards: tuple[BoardName, ...]
    options: tuple[str, ...]
    choices: dict[str, ChoiceView]
    opposed: bool
    seats_guess: bool
    has_missions: bool
    counts_wins: bool
    rival: Team | None
    rulings: tuple[Ruling, ...]
    may_decline_cover: bool


def settings_view(settings: Settings, games: Games) -> SettingsView:
    named: SettingsView = {
        "mode": settings.mode.name,
        "board": settings.played_board,
        "team_names": {team: settings.team_names.get(team) for team in TEAMS},
        "banks": settings.cards.dealt_banks,
        "own_cards": settings.cards.own,
        "use_words": settings.cards.use_words,
        "use_photos": settings.cards.use_photos,
        "mission": settings.mission,
        "timer": _timer_view(settings.timer) if settings.timer else None,
        "house_rules": list(settings.options),
    }
    plain = {name: getattr(settings, name) for name in PLAIN_SETTINGS}
    return with_fields(named, [plain, games.usual_options, settings.options])


def nearest_preset(settings: Settings, games: Games) -> str:
    """The whole game that these settings are nearest to."""
    of_mode = {name: preset for name, preset in games.presets.items() if preset.mode is settings.mode}
    in_class = settings.supervised and settings.code_names
    for name, preset in of_mode.items():
        if preset.for_class and in_class:
            return name
    on_board = (name for name, preset in of_mode.items() if BOARD_FOR[preset.cards] == settings.board)
    return next(chain(on_board if settings.cards.has_pictures else (), of_mode))


def _timer_view(timer: Timer) -> TimerView:
    return {"seconds": timer.seconds, "guess_seconds": timer.guess_seconds, "enforced": timer.enforced}


@cache
def mode_view(games: Games, name: str, *, choosing: bool) -> ModeView:
    mode = games.modes[name]
    options = options_of(mode)
    return {
        "seats": mode.seats,
        "teams": (*mode.seats, "both") if len(mode.seats) > 1 else mode.seats,
        "agents": mode.agents,
        "boards": tuple(mode.layouts) if choosing else (),
        "options": tuple(options),
        "choices": {
            name: {"usual": each.usual, "values": each.values, "at_most": each.at_most}
            for name, each in options.items()
            if choosing
        },
        "opposed": mode.opposed,
        "seats_guess": mode.seats_guess,
        "has_missions": mode.has_missions,
        "counts_wins": mode.opposed,
        "rival": mode.unmanned,
        "rulings": tuple(mode.rulings),
        "may_decline_cover": mode.may_decline_cover,
    }

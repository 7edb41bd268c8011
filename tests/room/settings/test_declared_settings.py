"""A setting is declared once, and something must read it."""

import ast
import re
from pathlib import Path

import pytest

import spyroom
from spyroom.games import GAMES
from spyroom.room.settings.state import PLAIN_SETTINGS, Settings
from spyroom.room.state.options import options_of
from spyroom.store import snapshots
from tests.support.evening import Evening

SERVER = Path(spyroom.__file__).parent
CLIENTS = SERVER.parents[1] / "clients"
SHARED = SERVER.parents[1] / "shared"
# Here a setting is only changed, stored, offered or summed up.
PLUMBING = {SERVER / "room" / "settings", SERVER / "store", CLIENTS / "settings", CLIENTS / "static"}


def sources(folder, pattern):
    return [path.read_text("utf-8") for path in folder.rglob(pattern) if PLUMBING.isdisjoint(path.parents)]


def attributes_read(folder, *owners):
    """Of anything that is called one of these, such as `room.public.settings`."""
    nodes = (node for source in sources(folder, "*.py") for node in ast.walk(ast.parse(source)))
    return {
        node.attr
        for node in nodes
        if isinstance(node, ast.Attribute) and ast.unparse(node.value).rpartition(".")[2] in owners
    }


def unread_settings(names):
    on_pages = re.findall(
        r"\bsettings\.(\w+)", "".join([*sources(CLIENTS, "*.ts*"), *sources(SHARED, "*.ts*")])
    )
    return set(names) - attributes_read(SERVER, "settings") - set(on_pages)


def unread_options(game, names):
    folder = SERVER / "games" / type(game).__module__.split(".")[2]
    return set(names) - attributes_read(folder, "self", "board", "play", folder.name)


def test_every_setting_is_read_by_a_rule_or_a_screen():
    kept_for_another_mode = {"other_options", "other_mission"}
    assert unread_settings([*Settings.__struct_fields__, "unread"]) == {"unread", *kept_for_another_mode}


@pytest.mark.parametrize("game", GAMES.all, ids=lambda game: type(game).__name__)
def test_every_option_is_read_by_its_game(game):
    options = [name for mode in game.modes for name in options_of(mode)]
    assert unread_options(game, [*options, "unread"]) == {"unread"}


@pytest.mark.parametrize("name", PLAIN_SETTINGS)
def test_a_plain_setting_is_taken_stored_and_shown(name):
    evening = Evening()
    usual = evening.view()["settings"][name]
    other = not usual if isinstance(usual, bool) else "de"
    assert evening.do("host", "configure", settings={name: other}).view()["settings"][name] == other
    assert getattr(snapshots.decode(snapshots.encode(evening.room)).public.settings, name) == other

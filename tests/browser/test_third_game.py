"""A copy of Spyroom gets the toy in tests/games/toy, as docs/development.md says, and nothing else."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.party import Party
from tests.support.programs import need_node_modules
from tests.support.screens import HOST, TV, show
from tests.support.servers import ProcessServer

ROOT = Path(__file__).parents[2]
TOY = ROOT / "tests" / "games" / "toy"


def add_to_list(path, imported, after, entry):
    text = path.read_text("utf-8")
    assert text.count(after) == 1
    path.write_text(f"{imported}\n{text.replace(after, f'{after} {entry},')}", "utf-8")


@pytest.fixture
def server(tmp_path, monkeypatch):
    node = need_node_modules()
    copy = tmp_path / "spyroom"
    for folder in ("server", "clients", "shared", "scripts"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("languages", "pictures", "wordbanks", "node_modules"):
        (copy / name).symlink_to(ROOT / name)
    for name in ("package.json", "tsconfig.json"):
        shutil.copy(ROOT / name, copy)

    shutil.copytree(TOY / "server", copy / "server/spyroom/games/toy")
    shutil.copytree(TOY / "pages", copy / "clients/toy")
    games = copy / "server/spyroom/games/__init__.py"
    add_to_list(games, "from spyroom.games.toy.game import ToyGame", "PartyGame(),", "ToyGame()")
    add_to_list(copy / "clients/games.ts", 'import { toy } from "clients/toy/game";', "  party,", "toy")

    monkeypatch.setenv("PYTHONPATH", str(copy / "server"))
    for command in (
        [sys.executable, "scripts/write_schema.py"],
        [node, "scripts/write_types.js"],
        [node, "scripts/build_clients.js"],
        [ROOT / "node_modules/.bin/tsc"],
    ):
        run = subprocess.run(command, cwd=copy, capture_output=True, text=True)
        assert run.returncode == 0, run.stdout + run.stderr
    with ProcessServer(tmp_path / "rooms.db", "--allow-host", HOST, log=tmp_path / "log") as server:
        yield server


def test_a_third_game_is_played_from_the_lobby_to_the_standings_and_the_replay(server, device, http):
    party = Party(http)
    tv = show(device(TV), party.code, "/board", host=party.tokens["host"])
    tv.press("Hot card")
    expect(tv.button("Hot card")).to_have_attribute("aria-pressed", "true")
    ann = device().join(party.code, "Ann")
    tv.sees("Hot card needs two phones.")
    expect(ann.button("Start")).to_be_disabled()
    bo = device().join(party.code, "Bo")
    ann.press("Start")
    ann.locator(".card").first.click()
    expect(tv.locator(".card--covered")).to_have_count(1)

    server.kill()
    server.start()
    bo.reload()
    for card in range(1, 25):
        bo.locator(".card").nth(card).click()
        expect(bo.locator(".card--covered")).to_have_count(card + 1)
        if party.view()["phase"] == "over":
            break
    tv.sees("Found!")

    words = [card["word"].upper() for card in party.view()["toy"]["cards"]]
    ann.press("Replay")
    tv.sees(f"Ann turned {words[0]}")
    ann.press("Next")
    tv.sees(f"Bo turned {words[1]}")
    ann.keyboard.press("Escape")
    expect(bo.locator(".theatre")).to_have_count(0)

    bo.press("Menu")
    bo.press("Scores")
    expect(bo.locator(".people li")).to_have_text(["Bo won 1 of 1 game", "Ann won 0 of 1 game"])
    expect(bo.button("Replay game 1")).to_contain_text("Hot card")

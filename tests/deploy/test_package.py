"""The sdist, the wheel that is built from it, and the lock files."""

import os
import subprocess
import sys
import tarfile
import tomllib
import zipfile
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.party import Party, client
from tests.support.servers import ProcessServer

ROOT = Path(__file__).parents[2]


def build(source, target, folder):
    command = [sys.executable, "-m", "hatchling", "build", "--target", target, "--directory", folder / target]
    subprocess.run(command, cwd=source, check=True, capture_output=True)
    (built,) = (folder / target).iterdir()
    return built


@pytest.fixture(scope="module")
def sdist(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sdist")
    with tarfile.open(build(ROOT, "sdist", folder)) as archive:
        archive.extractall(folder, filter="data")
    return next(folder.glob("spyroom-*"))


@pytest.fixture(scope="module")
def wheel(sdist, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    with zipfile.ZipFile(build(sdist, "wheel", folder)) as archive:
        archive.extractall(folder / "site")
    return folder / "site"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def test_the_sdist_holds_no_leftovers(sdist):
    folders = {path.name for path in sdist.rglob("*") if path.is_dir()}

    assert {path.name for path in sdist.iterdir() if path.is_dir()} == {
        "clients",
        "docs",
        "languages",
        "pictures",
        "server",
        "wordbanks",
    }
    assert not folders & {"node_modules", "__pycache__", ".venv"}


@pytest.mark.parametrize(
    ("source", "packaged"),
    [
        ("clients/static", "spyroom/_data/clients/static"),
        ("wordbanks", "spyroom/_data/wordbanks"),
        ("pictures", "spyroom/_data/pictures"),
        ("languages", "spyroom/_data/languages"),
        ("server/spyroom/referee/data", "spyroom/referee/data"),
    ],
)
def test_the_wheel_holds_the_data(wheel, source, packaged):
    assert contents(wheel / packaged) == contents(ROOT / source) != {}


def test_the_wheel_serves_a_game_from_another_folder(wheel, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", os.fspath(wheel))
    where = [sys.executable, "-c", "from spyroom import bundled; print(bundled.STATIC)"]
    assert Path(subprocess.check_output(where, text=True).strip()).is_relative_to(wheel)

    with ProcessServer("rooms.sqlite3", log=tmp_path / "log") as server, client(server.url) as http:
        assert "<title>Spyroom</title>" in http.get("/").text
        party = Party(http).start()
        visible = party.view()["game"]["cards"][0]["word"]
        assert (
            party.send(party.turn, "clue", word=visible, number=1).json()["error"]["code"] == "clue_illegal"
        )


def pins(lock):
    lines = (ROOT / lock).read_text().splitlines()
    found = [Requirement(line) for line in lines if not line.startswith("#")]
    return {canonicalize_name(pin.name): next(iter(pin.specifier)).version for pin in found}


def test_the_locks_satisfy_pyproject_and_agree():
    config = tomllib.loads((ROOT / "pyproject.toml").read_text())
    running = config["project"]["dependencies"] + config["project"]["optional-dependencies"]["redis"]
    locks = {"requirements.txt": running, "requirements-dev.txt": config["dependency-groups"]["dev"]}

    for lock, needs in locks.items():
        for need in map(Requirement, needs):
            pinned = pins(lock).get(canonicalize_name(need.name))
            assert pinned and pinned in need.specifier, f"{lock} lacks {need}: run scripts/lock"
    assert pins("requirements.txt").items() <= pins("requirements-dev.txt").items()


@pytest.mark.parametrize(
    "lock", ["requirements.txt", "requirements-dev.txt", "package-lock.json", "bench/package-lock.json"]
)
def test_a_lock_holds_no_download_address(lock):
    assert ('"resolved"' if lock.endswith(".json") else "://") not in (ROOT / lock).read_text()

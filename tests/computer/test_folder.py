"""Where Windows keeps the rooms, on folders that are laid out as it is reported to."""

import sys

import pytest

from spyroom.computer.folder import FILE, on_windows

STORES = r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.13_3.13.2544.0_x64__qbz5n2kfra8p0"
PYTHON_ORGS = r"C:\Users\Ada\AppData\Local\Programs\Python\Python313"


@pytest.fixture
def usual(tmp_path):
    return tmp_path / "AppData" / "Local" / "spyroom"


def with_rooms(folder):
    folder.mkdir(parents=True)
    for name in (FILE, f"{FILE}-wal"):
        (folder / name).write_text(name)
    return folder


def test_only_the_stores_python_starts_outside_app_data_and_any_later_one_follows(usual, tmp_path):
    assert on_windows(usual, tmp_path, PYTHON_ORGS) == usual
    outside = with_rooms(on_windows(usual, tmp_path, STORES))
    assert on_windows(usual, tmp_path, PYTHON_ORGS) == outside == tmp_path / ".spyroom"


def test_rooms_that_are_really_in_app_data_stay_there(usual, tmp_path):
    assert on_windows(with_rooms(usual), tmp_path, STORES) == usual


@pytest.mark.skipif(sys.platform == "win32", reason="a link stands in for the redirection")
@pytest.mark.parametrize("python", [STORES, PYTHON_ORGS])
def test_rooms_in_the_package_move_out_with_their_log(usual, tmp_path, python):
    package = usual.parent / "Packages" / "PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0"
    inside = with_rooms(package / "LocalCache" / "Local" / "spyroom")
    if python == STORES:
        usual.symlink_to(inside)
    moved = on_windows(usual, tmp_path, python)
    assert (moved, inside.exists()) == (tmp_path / ".spyroom", False)
    assert sorted(file.read_text() for file in moved.iterdir()) == [FILE, f"{FILE}-wal"]

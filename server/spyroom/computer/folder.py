"""Where the rooms are kept unless the host says otherwise."""

import sys
from pathlib import Path

import platformdirs

FILE = "rooms.sqlite3"
_IN_A_PACKAGE = f"Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local/spyroom/{FILE}"


def usual_store() -> Path:
    usual = platformdirs.user_data_path("spyroom", appauthor=False)
    if sys.platform == "win32":
        return on_windows(usual, Path.home(), sys.base_prefix) / FILE
    return usual / FILE


def on_windows(usual: Path, home: Path, python: str) -> Path:
    """The Microsoft Store's Python redirects a new folder in AppData into its package, and takes it along
    when it is removed. So its rooms are kept in the home folder, where any later Python finds them."""
    outside = home / ".spyroom"
    if outside.is_dir():
        return outside
    if (usual / FILE).exists() and "LocalCache" not in (usual / FILE).resolve().parts:
        return usual
    if packaged := max(usual.parent.glob(_IN_A_PACKAGE), key=lambda file: file.stat().st_mtime, default=None):
        try:
            return packaged.parent.rename(outside)
        except OSError:
            # A server is using it. It moves at a later start.
            return packaged.parent
    return outside if "WindowsApps" in python else usual

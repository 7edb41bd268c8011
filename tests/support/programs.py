"""System programs that some tests need."""

import os
import shutil
from pathlib import Path

import pytest


def need(*names, package):
    """The path of the first of these programs. Without one the test is skipped, or fails in CI."""
    path = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin", "/sbin"])
    found = next(filter(None, (shutil.which(name, path=path) for name in names)), None)
    if not found:
        missing(f"{names[0]} is not installed; on Debian or Ubuntu: sudo apt-get install {package}")
    return found


def need_node_modules():
    """The path of Node, once the clients' packages are installed."""
    node = need("node", package="nodejs npm")
    if not (Path(__file__).parents[2] / "node_modules").is_dir():
        missing("the clients' packages are not installed; run: npm ci")
    return node


def missing(advice):
    if os.environ.get("CI") == "true":
        pytest.fail(advice)
    pytest.skip(advice)

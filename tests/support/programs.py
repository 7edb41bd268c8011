"""System programs that some tests need."""

import os
import shutil

import pytest


def need(*names, package):
    """The path of the first of these programs. Without one the test is skipped, or fails in CI."""
    path = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin", "/sbin"])
    for name in names:
        if found := shutil.which(name, path=path):
            return found
    advice = f"{names[0]} is not installed; on Debian or Ubuntu: sudo apt-get install {package}"
    if os.environ.get("CI") == "true":
        pytest.fail(advice)
    pytest.skip(advice)

"""The Mac's launcher in a copy of the folder, where only pip is a stand-in."""

import os
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]
LAUNCHER = "Start on Mac.command"


def copy_of_the_folder(parent):
    folder = parent / "Zoë's Spiele & mehr (1)"
    shutil.copytree(ROOT / "scripts", folder / "scripts")
    for name in (LAUNCHER, "requirements.txt", "pyproject.toml"):
        shutil.copy(ROOT / name, folder)
    return folder


def program(path, script):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)


def prepare_venv(folder, pip):
    """With the Python that runs the tests, except that it only echoes a command with --version."""
    cases = f'*"pip install"*) {pip};; *--version) echo "$*";; *) exec "{sys.executable}" "$@";;'
    program(folder / ".venv/bin/python", f'case "$*" in {cases} esac')


@contextmanager
def window(command, log, **variables):
    """Runs until the window is closed."""
    environment = {"PATH": os.environ["PATH"]} | variables
    with (
        log.open("wb") as output,
        subprocess.Popen(command, env=environment, stdout=output, stderr=output, process_group=0) as launcher,
    ):
        try:
            yield
        finally:
            os.killpg(launcher.pid, signal.SIGKILL)

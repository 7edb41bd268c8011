from pathlib import Path

import typer

from spyroom.cli import app


def test_the_manual_lists_every_flag_with_its_variable():
    manual = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")
    rows = [line.split("|") for line in manual.splitlines() if line.startswith("| `--")]

    listed = {row[1].strip(" `…"): row[2].strip(" `") or None for row in rows}

    assert listed == {flag.opts[0]: flag.envvar for flag in typer.main.get_command(app).params}

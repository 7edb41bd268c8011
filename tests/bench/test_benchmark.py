"""The benchmark runs. Its figures are not judged."""

import subprocess
import sys
from pathlib import Path

from bench import vocabulary
from bench.processes import has_node_packages
from tests.support.programs import missing, need
from tests.support.screens import CHROMIUMS


def test_a_tiny_run_reports_every_measure_and_server():
    if not has_node_packages():
        missing("the benchmark's packages are not installed; run: npm ci --prefix bench")
    need("redis-server", package="redis-server")
    need(*CHROMIUMS, package="chromium")

    command = [sys.executable, "-m", "bench", "--tiny"]
    run = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)

    assert run.returncode == 0, run.stderr
    _, felt, ratios, details = (
        [line.strip("| ").split(" | ") for line in table.splitlines()[2:]]
        for table in run.stdout.split("\n\n")
    )
    assert len(felt) == 10
    assert all(float(figure) >= 0 for _, figure in felt)
    assert ["on SQLite", "boardgame.io"] in [row[:2] for row in ratios]
    assert {row[1] for row in details} == {"Spyroom", "Spyroom on Redis", "boardgame.io"}


def test_no_clue_is_a_card():
    assert set(vocabulary.english(20_000, seed=1)).isdisjoint(vocabulary.cards())

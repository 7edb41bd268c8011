"""The benchmark runs. Its figures are not judged."""

import subprocess
import sys
from pathlib import Path

import pytest

from bench import link, vocabulary
from bench.processes import has_node_packages
from tests.support.programs import missing, need
from tests.support.screens import CHROMIUMS


@pytest.mark.timeout(400)
def test_a_tiny_run_reports_every_measure_and_server():
    if not has_node_packages():
        missing("the benchmark's packages are not installed; run: npm ci --prefix bench")
    need("redis-server", package="redis-server")
    need(*CHROMIUMS, package="chromium")
    need("tc", package="iproute2")
    if subprocess.run([need("unshare", package="util-linux"), "--map-root-user", "--net", "true"]).returncode:
        missing("this computer gives its users no network namespaces")

    command = [sys.executable, "-m", "bench", "--tiny"]
    run = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)

    assert run.returncode == 0, run.stderr
    _, felt, ratios, details = (
        [line.strip("| ").split(" | ") for line in table.splitlines()[2:]]
        for table in run.stdout.split("\n\n")
    )
    figures = {what: float(figure) for what, figure in felt}
    assert len(figures) == 44
    assert all(figure >= 0 for figure in figures.values())
    assert figures["a scan, up to the name form, kB a phone"] > 50, "the others ask for what the page does"
    assert ["CPU", "boardgame.io on FlatFile"] in [row[:2] for row in ratios]
    peers = {"boardgame.io on FlatFile", "boardgame.io in memory"}
    assert {row[1] for row in details} == {"Spyroom", "Spyroom on Redis", *peers}


def test_it_slows_no_network_but_its_own(monkeypatch):
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: pytest.fail("It ran a program"))
    with pytest.raises(SystemExit, match="but its own"), link.slowed(10):
        pass


def test_no_clue_is_a_card():
    assert set(vocabulary.english(20_000, seed=1)).isdisjoint(vocabulary.cards())

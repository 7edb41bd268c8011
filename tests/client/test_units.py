"""The pages' network code, under Node's own test runner."""

import re
import subprocess
from pathlib import Path

import pytest

from tests.support.programs import need_node_modules

HERE = Path(__file__).parent
ROOT = HERE.parents[1]


@pytest.mark.parametrize("source", sorted(HERE.glob("*.test.js")), ids=lambda path: path.name)
def test_unit(source, tmp_path):
    node, bundle = need_node_modules(), tmp_path / "bundle.mjs"
    build = [ROOT / "node_modules/.bin/esbuild", source, "--bundle", "--platform=node", "--format=esm"]
    subprocess.run([*build, "--tsconfig=tsconfig.json", f"--outfile={bundle}"], cwd=ROOT, check=True)
    run = subprocess.run([node, "--test", "--test-reporter=tap", bundle], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout
    assert re.search(r"^# pass [1-9]", run.stdout, re.MULTILINE)

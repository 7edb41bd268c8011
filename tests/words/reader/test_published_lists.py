"""Lists as other people published them. They are not ours to ship, so these tests skip without them."""

import json
from pathlib import Path

import pytest

from spyroom.words.reader import read_list

FOLDER = Path(__file__).resolve().parents[4] / "shared" / "wordlists"

if not FOLDER.is_dir():
    pytest.skip("the published lists are not beside this checkout", allow_module_level=True)

EXPECTED = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_a_published_list_gives_its_expected_words(name):
    data, expected = (FOLDER / name).read_bytes(), EXPECTED[name]
    result = read_list(data)
    assert bool(result.parts) == bool(expected["ambiguous"])
    if result.parts:
        assert result.words == ()
        result = read_list(data, result.parts[0])
    assert len(result.words) == expected["count"]
    assert set(expected["contains"]) <= set(result.words)
    assert set(expected["excludes"]).isdisjoint(result.words)

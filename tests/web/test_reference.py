"""docs/protocol.md names everything that is on the wire."""

import re
from pathlib import Path
from typing import get_args

from spyroom.refusal import Code
from spyroom.web.refusals import STATUS

REFERENCE = (Path(__file__).parents[2] / "docs" / "protocol.md").read_text(encoding="utf-8")


def test_every_route_command_field_and_refusal_is_in_the_reference(http):
    described = http.get("/openapi.json").json()
    shapes = described["components"]["schemas"]
    names = [f"{method.upper()} {path}" for path, methods in described["paths"].items() for method in methods]
    names += [*shapes["Command"]["discriminator"]["mapping"], *get_args(Code)]
    for shape in ("SettingsChange", "View", "GameView"):
        names += shapes[shape]["properties"]
    assert set(names) - set(re.findall("`([^`\n]+)`", REFERENCE)) == set()


def test_every_refusal_has_a_status():
    assert STATUS.keys() == set(get_args(Code))

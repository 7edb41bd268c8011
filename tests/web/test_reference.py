"""docs/protocol.md has a row for everything that is on the wire, in the table where a reader would look."""

import re
from pathlib import Path
from typing import get_args

import pytest

from spyroom.refusal import Code
from spyroom.web.app import create_routes
from spyroom.web.refusals import STATUS
from tests.support.schema import shapes

REFERENCE = (Path(__file__).parents[2] / "docs" / "protocol.md").read_text(encoding="utf-8")
COMMANDS = {
    kind: shapes()[reference.rpartition("/")[2]]
    for kind, reference in shapes()["Command"]["discriminator"]["mapping"].items()
}


def rows(heading):
    """Of the one table whose first column has this heading, as lists of cells."""
    [table] = re.findall(rf"^\| {heading} \|.*\n\|[-|]+\n((?:\|.*\n)+)", REFERENCE, re.MULTILINE)
    return [re.split(r"(?<!\\)\|", row)[1:-1] for row in table.splitlines()]


def names_in(cell):
    return [name.rstrip("?") for name in re.findall("`([^`]+)`", cell)]


def listed(heading, column=0):
    return {name for row in rows(heading) for name in names_in(row[column])}


def test_the_routes():
    paths = create_routes().openapi()["paths"]
    assert listed("route") == {f"{method.upper()} {path}" for path in paths for method in paths[path]}


def test_the_commands_with_their_fields_and_marks():
    told = {
        names_in(kind)[0]: (set(names_in(fields)), "●" in kind, "○" in kind)
        for kind, fields, *_ in rows("type")
    }
    assert told == {
        kind: (fields.keys() - {"type", "step", "revision"}, "step" in fields, "revision" in fields)
        for kind, fields in ((kind, shape["properties"]) for kind, shape in COMMANDS.items())
    }


@pytest.mark.parametrize(
    ("heading", "shape"),
    [
        ("setting", "SettingsChange"),
        ("field", "View"),
        ("field of `game`", "GameView"),
        ("field of `party`", "PartyView"),
    ],
)
def test_the_fields(heading, shape):
    assert listed(heading) == shapes()[shape]["properties"].keys()


def test_the_powers():
    assert listed("power") == set(shapes()["You"]["properties"]["may"]["items"]["enum"])


def test_every_refusal_has_its_status():
    told = {code: statuses for statuses, codes, _ in rows("status") for code in names_in(codes)}
    assert told.keys() == STATUS.keys() == set(get_args(Code))
    assert [code for code, status in STATUS.items() if str(status) not in told[code]] == []

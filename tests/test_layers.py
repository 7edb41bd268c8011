"""The pages' shared code imports one way, as import-linter holds for the server."""

import re
from pathlib import Path

SHARED = Path(__file__).parents[1] / "shared"
LOWEST_FIRST = [
    "generated",
    "protocol",
    "device",
    "text",
    "net",
    "ui",
    "room",
    "pictures",
    "words",
    "table",
    "board",
    "show",
    "campaign",
    "party",
    "screens",
]


def layer_of(path):
    return path.resolve().relative_to(SHARED).parts[0].removesuffix(".ts")


def imports():
    for source in SHARED.rglob("*.ts*"):
        for name in re.findall(r'(?:from |import\(|import )"([^"]+)"', source.read_text("utf-8")):
            target = source.parent / name if name.startswith(".") else SHARED.parent / name
            if name.startswith((".", "shared/", "clients/")) and not name.endswith(".json"):
                yield source, target


def test_shared_code_imports_only_from_its_own_layer_and_those_below():
    place = LOWEST_FIRST.index
    found = list(imports())
    assert {layer_of(source) for source, _ in found} == set(LOWEST_FIRST[1:])
    assert [
        (source.name, target) for source, target in found if place(layer_of(target)) > place(layer_of(source))
    ] == []

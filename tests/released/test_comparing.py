"""The comparisons notice each kind of loss, and let additions pass."""

import json
from copy import deepcopy

import pytest

from tests.released.comparing import lost_flags, lost_protocol, lost_values
from tests.released.frozen import RELEASES

NEWEST = RELEASES[-1]
GONE = object()
ROOM = "/api/rooms/{code}"
TEXT = {"type": "string"}


def changed(original, path, value):
    copy = holder = deepcopy(original)
    *steps, last = path
    for step in steps:
        holder = holder[step]
    if value is GONE:
        del holder[last]
    else:
        holder[last] = value
    return copy


def shape(name, *path):
    return "components", "schemas", name, *path


def field(name, *path):
    return shape(name, "properties", *path)


@pytest.mark.parametrize(
    ("path", "value", "loss"),
    [
        (("paths", "/healthz"), GONE, "GET /healthz is gone"),
        (("paths", ROOM, "get", "parameters", 1), GONE, "query after is gone"),
        (("paths", ROOM, "get", "parameters", 1, "required"), True, "query after is now required"),
        (("paths", ROOM, "get", "security"), [{"token": []}], "now needs a token"),
        (("paths", "/api/rooms", "post", "responses", "201"), GONE, "201 is gone"),
        (("paths", "/api/rooms", "post", "requestBody", "required"), True, "body is now required"),
        (shape("Command", "oneOf", 0), GONE, "<add_guest> is no longer"),
        (shape("GiveClue", "required"), ["type", "step", "number", "ask"], "<clue>.ask is now required"),
        (shape("GiveClue", "additionalProperties"), False, "<clue> now refuses unknown fields"),
        (field("GiveClue", "ask", "default"), True, "ask has another default"),
        (field("GiveClue", "number", "anyOf", 1), GONE, "number is no longer string"),
        (field("MakeGuess", "card", "exclusiveMaximum"), 24, "card has a narrower range"),
        (field("SettingsChange", "rival"), GONE, "settings.rival is gone"),
        (field("SettingsChange", "tokens", "minimum"), 10, "tokens has a narrower range"),
        (field("SettingsChange", "note", "maxLength"), 199, "note has a narrower range"),
        (field("SettingsChange", "words", "maxItems"), 99, "words has a narrower range"),
        (field("SettingsChange", "banks", "items", "enum"), ["classic"], "banks[] has a narrower range"),
        (field("SettingsChange", "mode", "enum"), ["classic", "duet"], "mode has lost 'coop'"),
        (field("SeatClaim", "pin", "pattern"), "^[0-9]{6}$", "pin has another pattern"),
        (field("CardView", "language"), GONE, "cards[].language is gone"),
        (field("SeatView", "has_pin"), TEXT, "seats.red.has_pin is no longer boolean"),
        (field("CardView", "word"), {"anyOf": [TEXT, {"type": "null"}]}, "word may now be null"),
        (shape("CardView", "required"), ["word", "covered"], "language may now be absent"),
        (field("AnnouncementView", "kind", "enum", 0), GONE, "kind has lost"),
        (field("Problem", "code", "enum", 0), GONE, "error.code has lost"),
        (shape("PingFrame"), GONE, "PingFrame<ping> is no longer"),
        (field("DoneFrame", "revision"), GONE, "DoneFrame<done>.revision is gone"),
        (field("Hello", "language"), GONE, "Hello is no longer"),
        (shape("Hello", "required"), ["token", "language"], "Hello.language is now required"),
    ],
)
def test_a_loss_in_the_protocol_is_found(path, value, loss):
    assert loss in "\n".join(lost_protocol(NEWEST.schema, changed(NEWEST.schema, path, value)))


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (field("View", "weather"), TEXT),
        (field("EmptySeat", "reason"), TEXT),
        (field("SettingsChange", "tokens", "minimum"), 6),
        (field("SettingsChange", "mode", "enum"), ["classic", "coop", "duet", "party", "solo"]),
        (field("MakeGuess", "card"), {"type": "integer", "minimum": 0, "maximum": 24}),
        (field("View", "series"), {"type": "object", "additionalProperties": {"type": "integer"}}),
        (shape("SeatClaim", "required"), []),
    ],
)
def test_an_addition_to_the_request_or_the_view_is_no_loss(path, value):
    assert list(lost_protocol(NEWEST.schema, changed(NEWEST.schema, path, value))) == []


def test_components_may_be_renamed():
    renamed = json.loads(
        json.dumps(NEWEST.schema).replace("#/components/schemas/", "#/components/schemas/New")
    )
    shapes = renamed["components"]["schemas"]
    renamed["components"]["schemas"] = {f"New{name}": each for name, each in shapes.items()}
    assert list(lost_protocol(NEWEST.schema, renamed)) == []


@pytest.mark.parametrize(
    ("path", "value", "loss"),
    [
        (("spyroom words",), GONE, "spyroom words --json is gone"),
        (("spyroom", "--store"), GONE, "--store is gone"),
        (("spyroom", "--store", "required"), True, "--store is now required"),
        (("spyroom", "--port", "variable"), "PORT", "--port.variable was"),
        (("spyroom", "--port", "minimum"), 1, "--port has a narrower range"),
        (("spyroom", "--allow-host", "repeats"), False, "--allow-host.repeats was"),
    ],
)
def test_a_loss_on_the_command_line_is_found(path, value, loss):
    flags = NEWEST.offered["command_line"]
    assert loss in "\n".join(lost_flags(flags, changed(flags, path, value)))


@pytest.mark.parametrize(
    ("path", "value", "losses"),
    [
        (("game", "cards", 3, "picture"), None, 0),
        (("game", "cards", 3, "covered"), GONE, 1),
        (("game", "cards", 3, "word"), "", 1),
        (("players", 0), GONE, 1),
        (("closed",), 0, 1),
    ],
)
def test_a_loss_in_a_view_is_found(path, value, losses):
    view = NEWEST.rooms["classic clue"]["public"]
    assert len(list(lost_values(view, changed(view, path, value)))) == losses

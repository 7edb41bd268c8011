"""Whatever a release has offered is still offered."""

import inspect
import json
import re

import pytest

from spyroom import referee
from tests.released import offers
from tests.released.comparing import lost_flags, lost_protocol
from tests.released.frozen import RELEASES
from tests.support.party import ask, receive, until_closed

# Each has its upgrade step in CHANGELOG.md.
BREAKS = r"<admit> is no longer object|(players\[\]|player)\.admitted is gone"


@pytest.fixture
def release():
    return RELEASES[-1]


def test_the_protocol_has_only_grown(release, http):
    lost = lost_protocol(release.schema, http.get("/openapi.json").json())
    assert [loss for loss in lost if not re.search(BREAKS, loss)] == []


def test_the_command_line_has_only_grown(release):
    lost = lost_flags(release.offered["command_line"], offers.command_line())
    assert list(lost) == []


def test_every_page_and_bank_is_still_there(release, party):
    pages = release.offered["pages"]
    assert {path: offers.page(party.http, path, party.code) for path in pages} == pages
    assert set(release.offered["banks"]) <= {bank["id"] for bank in party.http.get("/api/wordbanks").json()}


def test_what_the_schema_leaves_out_of_the_protocol(party, clock):
    headers = party.get().headers
    assert float(headers["spyroom-now"]) == clock.now
    with party.socket("host") as socket:
        assert receive(socket)["build"] == headers["spyroom-build"]
        done = ask(socket, {"type": "mute", "muted": True})
        assert (done["type"], done["id"], done["revision"]) == ("done", 1, party.view()["revision"])
        socket.send(json.dumps({"id": "mine", "command": {"type": "no such command"}}))
        refused = receive(socket, "refused")
        assert (refused["id"], refused["error"]["code"]) == ("mine", "invalid")
    for hello, close_code in (({"token": "unknown"}, 4401), ({"token": 3}, 4422)):
        with party.dial() as socket:
            socket.send(json.dumps(hello))
            assert until_closed(socket) == ([], close_code)


def test_the_referee_takes_the_same_arguments(release):
    for name, parameters in release.offered["functions"].items():
        signature = inspect.signature(getattr(referee, name))
        positional = [each["name"] for each in parameters if each["positional"]]
        by_name = {each["name"]: None for each in parameters if not each["positional"]}
        assert list(signature.bind(*positional, **by_name).arguments)[: len(positional)] == positional
        required = {each["name"]: None for each in parameters if each["required"]}
        assert signature.bind(**required).arguments == required


def test_the_referee_answers_as_documented():
    referee.load(["en"])
    assert referee.is_loaded(["en"])
    found = referee.judge("broken", ["BREAK", "ROW"], ["en"])
    assert (found.verdict, found.reason.say("en")) == ("illegal", "That is a form of BREAK.")
    assert referee.judge("two words", ["ROW"], ["en"]).verdict == "doubtful"
    assert referee.judge("two words", ["ROW"], ["en"], phrases=True).verdict == "legal"
    assert list(referee.languages_of(["horse", "moon", "piano", "glass", "tiger"])) == ["en"]

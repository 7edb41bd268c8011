import json
import os
import re
import socket
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from spyroom import __version__, cli
from tests.support.party import Party, client
from tests.support.redis import RedisServer
from tests.support.servers import ProcessServer
from tests.support.waiting import until

PACKS = '{"fruit": ["fig", "Fig", "Äpfel"], "tools": ["saw", "awl"]}'


def run(*arguments):
    return CliRunner().invoke(cli.app, [str(argument) for argument in arguments])


@pytest.fixture
def failure(tmp_path, monkeypatch):
    """What the command says when it cannot start with these flags."""
    monkeypatch.setattr(cli, "Server", lambda *_: pytest.fail("it started"))

    def start(*flags):
        result = run("--host", "127.0.0.1", "--port", 0, "--store", tmp_path / "other", *flags)
        assert isinstance(result.exception, SystemExit), result.exception
        assert "ready" not in result.stdout
        return result.stderr

    return start


def test_the_version_is_printed():
    assert run("--version").stdout == f"spyroom {__version__}\n"


def test_the_server_greets_takes_its_flags_and_logs_a_line_for_each_event(tmp_path):
    (banks := tmp_path / "banks").mkdir()
    (banks / "office.txt").write_text("\n".join(f"desk {number}" for number in range(30)))
    (banks / "empty.txt").touch()
    flags = ["--wordbanks", str(banks), "--code-length", "7"]
    server = ProcessServer(tmp_path / "rooms", *flags, log=tmp_path / "log")
    with server, client(server.url) as http:
        party = Party(http, banks=["office"]).start()
        assert len(party.code) == 7
        assert all(card["word"].startswith("desk") for card in party.view()["game"]["cards"])
    log = server.log.read_text()
    for said in (
        server.url,
        "█",
        "Only this machine",
        str(tmp_path / "rooms"),
        "Skipped the word bank 'empty",
    ):
        assert said in log
    events = re.findall(rf"^[\d: -]+ {party.code} (.*)$", log, re.MULTILINE)
    assert (events[0], events[-1]) == ("created", "dealt classic")
    assert "seat taken red 'red spymaster'" in events


def test_variables_stand_in_for_flags_and_an_ascii_terminal_will_do(tmp_path):
    variables = {
        "SPYROOM_HOST": "127.0.0.1",
        "SPYROOM_PORT": "0",
        "SPYROOM_STORE": str(tmp_path / "Räume"),
        "SPYROOM_CODE_LENGTH": "5",
        "SPYROOM_ALLOW_HOST": "one.test,two.test three.test",
        "SPYROOM_NO_RATE_LIMITS": "true",
        "PYTHONIOENCODING": "ascii",
    }
    with (log := tmp_path / "log").open("wb") as output:
        process = subprocess.Popen(
            [sys.executable, "-m", "spyroom"], env=os.environ | variables, stdout=output
        )
    try:
        until(lambda: "Ctrl-C" in log.read_text())
        with client(re.search(r"http://127\.0\.0\.1:\d+", log.read_text())[0]) as http:
            assert len(Party(http).code) == 5
            assert {http.get("/api/rooms/AAAA").status_code for _ in range(101)} == {404}
            for name in ("one.test", "two.test", "three.test"):
                assert http.get("/healthz", headers={"host": name}).is_success
    finally:
        process.kill()
        process.wait()
    assert (tmp_path / "Räume").exists()


def test_a_taken_port_is_named(failure):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in failure("--port", port)


def test_a_store_that_cannot_be_opened_is_named(failure, tmp_path):
    (tmp_path / "file").touch()
    store = tmp_path / "file" / "rooms"
    assert f"Cannot open the store {store}" in failure("--store", store)


def test_a_second_server_on_one_file_is_refused(failure, server, party):
    assert "another Spyroom is using it" in failure("--store", server.store)
    assert party.do("host", "mute", muted=True)["muted"]


def test_a_redis_password_is_not_printed(failure, tmp_path):
    with RedisServer(tmp_path) as redis:
        for url in (redis.url.replace("//", "//ada:hunter2@"), f"{redis.url}?username=ada&password=hunter2"):
            said = failure("--store", url)
            assert f"Cannot open the store {redis.url}:" in said
            assert "hunter2" not in said


@pytest.mark.parametrize(
    ("flag", "value"),
    [
        ("--code-length", 3),
        ("--public-url", "games.test"),
        ("--root-path", '/a"b'),
        ("--allow-host", "http://games.test"),
        ("--allow-host", "*"),
        ("--wordbanks", "no such folder"),
    ],
)
def test_a_wrong_flag_is_named(failure, flag, value):
    assert flag in failure(flag, value)


@pytest.mark.parametrize(
    "flags",
    [
        ["--public-url", "https://games.test/spy/"],
        ["--public-url", "https://games.test", "--root-path", "spy/"],
    ],
)
def test_the_prefix_may_be_given_in_either_flag(monkeypatch, flags):
    served = []

    async def serve(hosting, *_):
        served.append((hosting.public_url, hosting.root_path))

    monkeypatch.setattr(cli, "_serve", serve)
    run(*flags)
    assert served == [("https://games.test/spy", "/spy")]


def test_words_shows_a_list_or_asks_for_a_part(tmp_path):
    (file := tmp_path / "packs.json").write_text(PACKS, encoding="utf-8")
    assert run("words", file, "--part", "fruit").stdout.startswith("fig\nÄpfel\n\nWords: 2\n")
    undecided = run("words", file)
    assert (undecided.exit_code, undecided.stderr.split()[-3:]) == (1, ["--part:", "fruit", "tools"])
    missing = run("words", tmp_path / "missing")
    assert (missing.exit_code, missing.stderr[:11]) == (1, "Cannot read")


def test_words_shows_the_backs_after_a_tab(tmp_path):
    (file := tmp_path / "list").write_text("fig\nFeige\nkite\nDrachen\n", encoding="utf-8")
    shown = run("words", file, "--lines", "2", "--back", "2").stdout
    assert shown.startswith("fig\tFeige\nkite\tDrachen\n\nWords: 2\n")


def test_words_writes_utf_8_into_a_file_whatever_the_system_prefers(tmp_path):
    (file := tmp_path / "list").write_text("żółw\n東京\nÄpfel\n", encoding="utf-8")
    windows = os.environ | {"PYTHONIOENCODING": "cp1252"}
    written = subprocess.check_output([sys.executable, "-m", "spyroom", "words", file], env=windows)
    assert written.decode().splitlines()[:3] == ["żółw", "東京", "Äpfel"]


def test_words_as_json_is_the_preview_routes_answer(tmp_path, http):
    for text, part in [(PACKS, None), (PACKS, "fruit"), (PACKS, "birds"), ("", None), ("a, b, b", None)]:
        (file := tmp_path / "list").write_text(text, encoding="utf-8")
        result = run("words", file, "--json", *(["--part", part] if part else []))
        preview = http.post("/api/wordlists/preview", content=text, params={"part": part} if part else {})
        assert (json.loads(result.stdout), result.exit_code) == (preview.json(), int(preview.is_error))

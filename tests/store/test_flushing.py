"""The order of the real processes' system calls: a change is written, then flushed, and then heard of."""

import asyncio
import json
import re
import sqlite3
from contextlib import ExitStack
from pathlib import Path

import pytest
import yaml

from spyroom.store.sqlite import SqliteStore
from tests.support.party import Party, client, receive
from tests.support.programs import need
from tests.support.redis import RedisServer
from tests.support.servers import ProcessServer
from tests.support.stores import KINDS
from tests.support.waiting import until

CALL = re.compile(r"^([\d.]+) (\w+)\(\d+<([^>]*)>(.*) <([\d.]+)>$", re.MULTILINE)
MARKS = [f"mark{number:02}x" for number in range(20)]


def traced(daemon, folder):
    calls = "trace=write,writev,pwrite64,sendto,sendmsg,fsync,fdatasync"
    flags = ["-D", "-ff", "-ttt", "-T", "-y", "-s", "65536", "-e", calls, "-o", folder / "trace"]
    daemon.command = [need("strace", package="strace"), *flags, *daemon.command]
    return daemon


def calls_in(folder):
    """When each began and ended, its name, its file and its bytes."""
    text = "".join(path.read_text() for path in folder.glob("trace.*"))
    return [(float(at), float(at) + float(took), *rest) for at, *rest, took in CALL.findall(text)]


def composes_redis_flags():
    compose = yaml.safe_load((Path(__file__).parents[2] / "docker-compose.yml").read_text())
    return compose["services"]["redis"]["command"][1:]


@pytest.mark.parametrize("kind", KINDS)
def test_each_answer_and_each_view_follows_its_flush(kind, tmp_path):
    with ExitStack() as stack:
        store = tmp_path / "rooms"
        if kind == "redis":
            redis = RedisServer(tmp_path / "redis", composes_redis_flags())
            store = stack.enter_context(traced(redis, tmp_path)).url
        server = stack.enter_context(traced(ProcessServer(store, log=tmp_path / "log"), tmp_path))
        party = Party(stack.enter_context(client(server.url)))
        with party.socket("host") as socket:
            receive(socket)
            for mark in MARKS:
                # Twice, since a page may end in the middle of one.
                command = {"type": "configure", "settings": {"note": mark * 2}}
                socket.send(json.dumps({"id": mark, "command": command}))
                receive(socket, "done"), receive(socket)
        until(lambda: any(MARKS[-1] in call[-1] and r"\"view\"" in call[-1] for call in calls_in(tmp_path)))

    calls = sorted(calls_in(tmp_path))
    for mark in MARKS:
        marked = [call for call in calls if mark in call[-1]]
        _, written, _, log, _ = next(call for call in marked if call[3].endswith(("-wal", ".aof")))
        flushed = next(
            end for at, end, name, file, _ in calls if "sync" in name and file == log and at > written
        )
        heard = [at for at, *_, data in marked if re.search(r'type\\":\\"(done|view)', data)]
        assert len(heard) == 2
        assert flushed < min(heard), mark


def test_a_macs_drive_is_told_to_empty_its_cache_too(tmp_path, monkeypatch):
    opened, connect = [], sqlite3.connect
    monkeypatch.setattr(
        sqlite3, "connect", lambda *given, **named: opened.append(connect(*given, **named)) or opened[0]
    )
    store = SqliteStore(tmp_path / "rooms")
    for name in ("fullfsync", "checkpoint_fullfsync"):
        assert opened[0].execute(f"PRAGMA {name}").fetchone() == (1,)
    asyncio.run(store.close())

"""Two servers on one Redis, while one of the three fails."""

import asyncio
import json
import shutil
import signal
from contextlib import ExitStack
from random import Random

import pytest
from redis import Redis

from spyroom.store import StoreError
from spyroom.store import redis as store
from tests.support.party import Party, ask, client, other, receive, refusal
from tests.support.photos import add_photo
from tests.support.redis import RedisServer
from tests.support.servers import ThreadServer
from tests.support.stores import bytes_in
from tests.support.waiting import until


@pytest.fixture
def redis(tmp_path):
    with RedisServer(tmp_path / "redis") as redis:
        yield redis


@pytest.fixture
def server(redis, clock):
    with ThreadServer(redis.url, clock=clock) as server:
        yield server


def order(redis, *words):
    with Redis.from_url(redis.url) as line:
        return line.execute_command(*words)


def test_a_deadline_and_a_lock_outlive_the_server_that_set_them(redis, http, clock):
    with ThreadServer(redis.url, clock=clock) as first, client(first.url) as door:
        setter = Party(door, timer={"seconds": 20})
        team = setter.start().turn
        for _ in range(5):
            setter.post(None, "/seats/red", {"pin": "0000"})
    party = setter.through(http)
    with party.socket() as screen:
        receive(screen)
        clock.advance(20)
        assert receive(screen)["view"]["game"]["turn"] == other(team)
    assert refusal(party.post(None, "/seats/red", {"pin": "0000"})) == (429, "pin_locked")


def test_screens_catch_up_after_a_lost_subscription(redis, party, clock):
    with (
        ThreadServer(redis.url, clock=clock) as second,
        client(second.url) as door,
        party.socket() as screen,
    ):
        receive(screen)
        until(lambda: len(order(redis, "CLIENT LIST", "TYPE", "pubsub")) == 2)
        order(redis, "ACL SETUSER", "default", "-subscribe")
        order(redis, "CLIENT KILL", "TYPE", "pubsub")
        missed = party.through(door).do("host", "mute", muted=True)
        order(redis, "ACL SETUSER", "default", "+subscribe")
        assert receive(screen)["view"] == missed


def test_play_stops_while_redis_is_down_and_resumes_when_it_returns(redis, party, http):
    team = party.start().turn
    clue = {"type": "clue", "number": 1, "step": 1}
    with party.socket() as screen, party.socket(team) as phone:
        before = receive(screen)["view"]
        receive(phone)
        redis.kill()
        assert ask(phone, clue)["error"]["code"] == "store_unavailable"
        for response in (party.post(team, "/commands", clue), http.post("/api/rooms"), http.get("/healthz")):
            assert refusal(response) == (503, "store_unavailable")
        redis.start()
        until(lambda: http.get("/healthz").is_success)
        assert party.view() == before
        assert ask(phone, clue | {"number": 2})["type"] == "done"
        assert receive(screen)["view"]["game"]["clue"]["number"] == 2


def test_a_move_that_a_frozen_redis_saves_late_is_shown_and_counts_once(redis, party):
    team = party.start().turn
    clue = {"type": "clue", "number": 1, "step": 1}
    with party.socket() as screen, party.socket(team) as phone:
        receive(screen), receive(phone)
        redis.process.send_signal(signal.SIGSTOP)
        assert ask(phone, clue)["error"]["code"] == "store_unavailable"
        redis.process.send_signal(signal.SIGCONT)
        until(lambda: party.get().is_success)
        ask(phone, clue)
        assert receive(screen)["view"] == party.view()
    assert (party.view()["step"], party.view()["phase"]) == (2, "guess")


def test_twelve_phones_share_one_wait_for_a_frozen_redis(redis, party, monkeypatch):
    waits, timeout = [], asyncio.timeout
    with ExitStack() as stack:
        phones = [stack.enter_context(party.socket("host")) for _ in range(12)]
        for phone in phones:
            receive(phone)
        monkeypatch.setattr(store, "PATIENCE_SECONDS", 0.321)
        monkeypatch.setattr(asyncio, "timeout", lambda seconds: waits.append(seconds) or timeout(seconds))
        redis.process.send_signal(signal.SIGSTOP)
        for phone in phones:
            phone.send(json.dumps({"id": 1, "command": {"type": "mute", "muted": True}}))
        assert {receive(phone, "refused")["error"]["code"] for phone in phones} == {"store_unavailable"}
        # One is the first tap's, and a chore of the server's may have begun another.
        assert waits.count(0.321) in (1, 2)
        monkeypatch.undo()
        redis.process.send_signal(signal.SIGCONT)
        until(lambda: ask(phones[0], {"type": "mute", "muted": False})["type"] == "done")


def test_a_redis_that_is_full_is_unavailable_and_unhealthy(redis, party, http):
    order(redis, "CONFIG SET", "maxmemory", 1)
    for response in (party.send("host", "mute", muted=True), http.get("/healthz")):
        assert refusal(response) == (503, "store_unavailable")
    order(redis, "CONFIG SET", "maxmemory", 0)
    assert http.get("/healthz").is_success
    assert party.do("host", "mute", muted=True)["revision"] == 2


def test_a_full_redis_takes_all_of_a_change_or_nothing_and_can_be_emptied(redis, party, http):
    photo = add_photo(party, "host").json()
    keys = sorted(order(redis, "KEYS", "*"))
    order(redis, "CONFIG SET", "maxmemory", 1)
    for response in (add_photo(party, "host"), party.send("host", "keep_room", name="Ghost")):
        assert refusal(response) == (503, "store_unavailable")
    assert (sorted(order(redis, "KEYS", "*")), order(redis, "HLEN", "spyroom:photos")) == (keys, 1)
    assert (party.view()["photos"], party.view()["kept"]) == (1, None)

    http.delete(f"{party.path}/photos/{photo['id']}", headers=party.headers("host")).raise_for_status()
    assert (party.view()["photos"], http.get(photo["picture"]).status_code) == (0, 404)
    http.delete(party.path, headers=party.headers("host")).raise_for_status()
    assert set(order(redis, "KEYS", "*")) <= {b"spyroom:probe"}


def test_screens_go_back_with_a_redis_that_is_restored_from_a_backup(redis, party, tmp_path):
    before = party.view()
    shutil.copytree(redis.folder, tmp_path / "backup")
    party.join("Ada", "red")
    with party.socket() as screen:
        receive(screen)
        redis.kill()
        redis.folder = tmp_path / "backup"
        redis.start()
        assert receive(screen)["view"] == before
    assert party.do("host", "mute", muted=True)["revision"] == 2


def test_a_user_who_may_not_publish_saves_nothing_and_is_told_why(redis, party, http, caplog):
    order(redis, "ACL", "SETUSER", "default", "resetchannels")
    for response in (party.send("host", "mute", muted=True), http.get("/healthz")):
        assert refusal(response) == (503, "store_unavailable")
    assert refusal(http.delete(party.path, headers=party.headers("host"))) == (503, "store_unavailable")
    assert (party.view()["muted"], "may not publish" in caplog.text) == (False, True)
    with pytest.raises(StoreError, match="may not publish"):
        asyncio.run(store.RedisStore.connect(redis.url))


def test_the_log_is_rewritten_without_info_and_a_redis_that_will_not_is_named(
    redis, http, monkeypatch, caplog
):
    def delete_a_room():
        party = Party(http)
        party.join("Zebedee", "red")
        assert b"Zebedee" in bytes_in(redis.folder)
        http.delete(party.path, headers=party.headers("host")).raise_for_status()

    monkeypatch.setattr(store, "SECONDS_BETWEEN_REWRITES", 0.05)
    order(redis, "ACL", "SETUSER", "default", "-info")
    delete_a_room()
    until(lambda: b"Zebedee" not in bytes_in(redis.folder))
    order(redis, "ACL", "SETUSER", "default", "-bgrewriteaof")
    delete_a_room()
    until(lambda: "refuses BGREWRITEAOF" in caplog.text)


def test_a_pupil_is_removed_from_a_game_that_another_server_has_filed(redis, http, clock):
    party = Party(http, preset="class", rounds=1)
    pupils = {party.join(name, None)["id"]: name for name in ("Ana", "Ben", "Cleo")}
    with ThreadServer(redis.url, clock=clock) as another, client(another.url) as elsewhere:
        there = party.through(elsewhere)
        there.do("host", "start")
        there.write("Ana", "qqrude")
        there.play_round(pupils, Random(0))
        there.do("host", "finish")
        party.do("host", "remove_player", player=next(iter(pupils)), step=0)
        assert "qqrude" not in there.get("host", "/games").text + there.get("host").text

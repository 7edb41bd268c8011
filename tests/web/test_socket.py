import json
import socket as sockets

import pytest

from spyroom.service import screens
from spyroom.web import live
from tests.support.frames import view_frames_in
from tests.support.party import Party, ask, other, receive, refusal, until_closed
from tests.support.waiting import until


def beat(server, times):
    for _ in range(times):
        server.run(server.service.hub.beat())


def test_each_screen_gets_its_own_view_at_once_and_after_a_change(party):
    team = party.start().turn
    with party.socket() as tv, party.socket(team) as phone:
        for _ in range(2):
            assert receive(tv)["view"] == party.view()
            assert receive(phone)["view"] == party.view(team)
            party.join("Ada", "red")


def test_commands_are_answered_by_id_and_in_order(party):
    with party.socket("host") as socket:
        for name in (7, "eight"):
            socket.send(json.dumps({"id": name, "command": {"type": "mute", "muted": name == 7}}))
        assert receive(socket, "done") == {"type": "done", "id": 7, "revision": 2}
        assert receive(socket, "done") == {"type": "done", "id": "eight", "revision": 3}


def test_the_socket_refuses_as_the_route_does(party):
    team = party.start().turn
    before = party.view()
    step = before["step"]
    commands = [
        {"type": "nothing"},
        {"type": "clue", "number": "x", "step": step},
        {"type": "clue", "number": 1, "step": step - 1},
        {"type": "guess", "card": 0, "step": step},
    ]
    for who in (None, "host", team, other(team)):
        with party.socket(who) as socket:
            for command in commands:
                error = party.post(who, "/commands", command).json()["error"]
                assert ask(socket, command) == {"type": "refused", "id": 1, "error": error}
    assert party.view() == before


@pytest.mark.parametrize("number", [True, "3", 3.0, 3.5, None, [3], -1, 10**30])
def test_numbers_are_strict_at_both_doors(party, number):
    commands = [
        {"type": "guess", "card": number, "step": 0},
        {"type": "clue", "number": number, "step": 0},
        {"type": "configure", "settings": {"tokens": number}},
        {"type": "configure", "settings": {"timer": {"seconds": number}}},
    ]
    if type(number) is not int:
        commands.append({"type": "start", "step": number})
    with party.socket("host") as socket:
        for command in commands:
            assert refusal(party.post("host", "/commands", command)) == (422, "invalid")
            assert ask(socket, command)["error"]["code"] == "invalid"


def test_every_setting_can_be_sent_by_socket(party):
    timer = {"seconds": 60, "guess_seconds": 30, "enforced": False}
    settings = {"mode": "duet", "tokens": 10, "timer": timer, "banks": ["classic"], "note": "Hello"}
    settings["team_names"] = {"red": "Cats", "blue": "Dogs"}
    with party.socket("host") as socket:
        assert ask(socket, {"type": "configure", "settings": settings | {"words": ["fig"]}})["type"] == "done"
    assert party.view()["settings"].items() >= settings.items()


@pytest.mark.parametrize("junk", ["", "{", "[]", "null", '{"id": true}', b"\xff", "[" * 900])
def test_junk_is_refused_and_the_socket_lives_on(party, junk):
    with party.socket("host") as socket:
        socket.send(junk)
        refused = receive(socket, "refused")
        assert (refused["id"], refused["error"]["code"]) == (None, "invalid")
        assert ask(socket, {"type": "mute", "muted": True})["type"] == "done"


@pytest.mark.parametrize(("hello", "code"), [('{"token": "wrong"}', 4401), ("{}", 4422), ("hello", 4422)])
def test_a_bad_hello_closes_the_socket_without_a_view(party, hello, code):
    with party.dial() as socket:
        socket.send(hello)
        assert until_closed(socket) == ([], code)


def test_a_socket_that_says_nothing_is_closed(party, monkeypatch):
    monkeypatch.setattr(live, "HELLO_SECONDS", 0.05)
    with party.dial() as socket:
        assert until_closed(socket) == ([], 4408)


def test_an_unknown_room_closes_with_4404(http):
    with Party(http, "AAAA").socket() as socket:
        assert until_closed(socket) == ([], 4404)


@pytest.mark.parametrize(
    "revoke",
    [
        lambda party: party.sit("red"),
        lambda party: party.do("host", "empty_seat", team="red"),
        lambda party: party.do("red", "leave_seat"),
        lambda party: party.do("red", "hand_back"),
        lambda party: party.do("host", "remove_player", player=party.view()["seats"]["red"]["player"]),
        lambda party: party.do("blue", "next_game", keep_spymasters=False),
    ],
    ids=["moved", "emptied", "left", "handed back", "removed", "new spymasters"],
)
def test_a_revoked_seat_closes_with_4401_before_any_later_view(party, revoke):
    with party.start().socket("red") as socket:
        receive(socket)
        revoke(party)
        party.do("host", "mute", muted=True)
        assert until_closed(socket) == ([], 4401)


def test_whoever_leaves_by_socket_is_answered_before_the_close(party):
    with party.start().socket("red") as socket:
        assert ask(socket, {"type": "leave"})["type"] == "done"
        assert until_closed(socket) == ([], 4401)


def test_a_quiet_socket_is_pinged(party, server, clock):
    with party.socket() as socket:
        receive(socket)
        beat(server, screens.BEATS_BEFORE_PING)
        assert receive(socket, "ping") == {"type": "ping", "now": clock.now}


def test_a_deadline_is_pushed_without_anybody_asking(http, clock):
    party = Party(http, timer={"seconds": 60})
    team = party.start().turn
    with party.socket() as socket:
        receive(socket)
        clock.advance(60)
        assert receive(socket)["view"]["game"]["turn"] == other(team)


def test_a_screen_that_stops_reading_is_dropped_and_delays_nobody(party, server):
    for _ in range(60):
        party.join("🕵" * 32, "both")
    narrow = sockets.socket()
    narrow.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", server.port))

    def play_on_until_dropped():
        with party.socket("host") as socket:
            for number in range(100):
                revision = ask(socket, {"type": "mute", "muted": number % 2 == 0})["revision"]
            until(lambda: receive(socket)["view"]["revision"] == revision)
        beat(server, screens.BEATS_BEFORE_DROP)
        return not server.service.hub.is_watched(party.code)

    with party.socket(sock=narrow, max_queue=1, close_timeout=0, ping_interval=None) as stalled:
        receive(stalled)
        until(play_on_until_dropped)
        narrow.shutdown(sockets.SHUT_RDWR)


def test_a_command_is_answered_before_its_view_comes(party):
    with party.socket("host") as socket:
        receive(socket)
        socket.send(json.dumps({"id": 1, "command": {"type": "mute", "muted": True}}))
        assert [json.loads(socket.recv(5))["type"] for _ in range(2)] == ["done", "view"]


def test_only_a_socket_that_asks_gets_patches_and_after_a_restart_it_begins_anew(server, party):
    party.start()
    for number in (1, 2):
        with party.dial() as asking, party.socket("red") as plain:
            asking.send(json.dumps({"token": party.tokens["red"], "patches": True}))
            texts = [json.dumps(receive(asking))]
            receive(plain)
            party.join(f"Guest {number}", "red")
            texts.append(json.dumps(receive(asking, "patch")))
            assert [*view_frames_in(texts)][-1] == receive(plain)
        server.stop()
        server.start()

"""Sockets that hang, networks that go silent, upgrades and rooms that expire."""

import json

import pytest
from playwright.sync_api import expect

from spyroom.web import api, rates
from tests.support.party import Party, other, receive
from tests.support.screens import HOST, show
from tests.support.servers import ThreadServer
from tests.support.wire import Wire

DAY = 24 * 60 * 60
# The page keeps dialling, so only the page itself knows which socket is its newest.
NOTE_WHAT_THE_NEWEST_SOCKET_HEARS = """window.WebSocket = class extends WebSocket {
    constructor(url) {
        super(url);
        const heard = (window.heard = []);
        this.addEventListener("message", ({ data }) => heard.push(JSON.parse(data).type));
    }
};"""


@pytest.fixture
def wire(server):
    with Wire(server.port) as wire:
        yield wire


@pytest.fixture
def party(party):
    return party.start()


def giver_on(screen, party):
    show(screen, party.code, "/spymaster", seats={party.turn: party.tokens[party.turn]})
    expect(screen.cards).to_have_count(25)
    return screen


@pytest.mark.parametrize("fate", ["hang", "refuse"])
def test_polling_carries_the_game_until_a_socket_opens(device, party, wire, fate):
    wire.sockets = fate
    phone = device(base=f"http://{HOST}:{wire.port}")
    phone.add_init_script(NOTE_WHAT_THE_NEWEST_SOCKET_HEARS)
    team = party.turn
    giver_on(phone, party).give_clue(None, 2)
    phone.sees("3 guesses left")
    party.do("host", "guess", card=party.cards(team)[0])
    phone.sees("2 guesses left")
    expect(phone.get_by_text("Connection lost")).to_have_count(0)
    assert phone.evaluate("heard") == []

    wire.sockets = "pass"
    phone.evaluate("dispatchEvent(new Event('online'))")
    phone.wait_for_function("() => heard.includes('view')")
    phone.guess(party.cards(team)[0])
    phone.wait_for_function("() => heard.includes('done')")


def test_a_page_that_polls_in_a_quiet_room_sees_each_poll_out(device, party, wire, monkeypatch):
    monkeypatch.setattr(api, "POLL_SECONDS", 0.05)
    wire.sockets = "refuse"
    phone = device(base=f"http://{HOST}:{wire.port}").open(f"/r/{party.code}/board")
    for _ in range(2):
        with phone.expect_response(lambda response: "&wait=5" in response.url) as poll:
            pass
        assert poll.value.ok
    expect(phone.get_by_text("Connection lost")).to_have_count(0)


def test_a_mistyped_address_counts_as_one_wrong_code(device, party, monkeypatch):
    monkeypatch.setitem(rates.PER_MINUTE, "wrong_code", 3)
    phone = device()
    for path in ("/r/AAAA", "/r/AAAA/board"):
        phone.open(path).sees("There is no room with this code")
    assert party.get().is_success


def test_a_silent_network_is_noticed_and_a_tap_into_it_says_that_it_failed(device, party, wire):
    phone = device(base=f"http://{HOST}:{wire.port}")
    phone.clock.install()
    team = party.turn
    giver_on(phone, party).get_by_label("Your clue").fill("qwerty")
    phone.sees("This clue is fine")
    step = party.view()["step"]

    wire.go_silent()
    phone.give_clue("qwerty", 1)
    phone.clock.pause_at(phone.evaluate("Date.now()") / 1000 + 9)
    phone.sees("Connection lost")
    phone.sees("may not have counted")
    assert party.view()["step"] == step

    wire.come_back()
    party.do("host", "reset_series")
    phone.clock.resume()
    expect(phone.get_by_text("Connection lost")).to_have_count(0)
    phone.sees("A clean slate")
    phone.press("Give clue")
    phone.sees("QWERTY 1")
    assert party.view(team)["step"] == step + 1


def test_an_older_view_never_replaces_a_newer_one(device, party):
    screen, team = device(), party.turn
    sockets = []
    screen.route_web_socket("**/live", lambda socket: sockets.append(socket) or socket.connect_to_server())
    older = party.view()
    party.do(team, "clue", word="qwerty", number=1)
    screen.open(f"/r/{party.code}/board").sees("QWERTY 1")
    screen.evaluate("""() => {
        window.shown = new Set();
        const note = () => shown.add(document.querySelector(".band__main").textContent);
        const changes = {subtree: true, childList: true, characterData: true};
        new MutationObserver(note).observe(document.body, changes);
    }""")
    build = screen.evaluate("document.documentElement.dataset.build")

    with screen.expect_response(f"**{party.path}"):
        sockets[-1].send(json.dumps({"type": "view", "view": older, "now": 0, "build": build}))
    party.do(team, "guess", card=party.cards(team)[0])
    screen.sees("1 guess left")
    assert screen.evaluate("[...shown]") == ["QWERTY 1"]


def test_a_late_tap_is_told_why_it_did_not_count(device, party):
    phone, team = device(), party.turn

    def someone_else_is_quicker(page_side):
        server_side = page_side.connect_to_server()

        def forward(message):
            if "end_turn" in message:
                party.do("host", "end_turn")
            server_side.send(message)

        page_side.on_message(forward)

    phone.route_web_socket("**/live", someone_else_is_quicker)
    giver_on(phone, party).give_clue(None, 2)
    phone.guess(party.cards(team)[0])
    phone.press("End turn")
    phone.sees("The game moved on just before that")
    assert party.turn == other(team)


def test_a_page_left_open_across_an_upgrade_reloads_itself(device, party):
    screen, sockets = device(), []
    screen.route_web_socket("**/live", lambda socket: sockets.append(socket) or socket.connect_to_server())
    expect(screen.open(f"/r/{party.code}/board").cards).to_have_count(25)
    with party.socket() as socket, screen.expect_event("load"):
        sockets[-1].send(json.dumps(receive(socket) | {"build": "newer"}))
    expect(screen.cards).to_have_count(25)


def test_an_expired_room_says_so_and_offers_the_way_back(device, http, server, clock):
    screen = device().open(f"/r/{Party(http).code}/board")
    screen.sees("Scan to join")
    server.stop()
    with ThreadServer(server.store, clock=clock) as out_of_reach:
        assert out_of_reach.rooms_after(2 * DAY) == 0
    server.start()
    screen.sees("left empty for a day")
    screen.press("Home page")
    expect(screen.button("Start a room")).to_be_focused()
    expect(screen.button("Back to")).to_have_count(0)


def test_a_mistyped_code_is_told_from_a_dead_server(device, party, server):
    phone = device().open()
    phone.press("Enter a room code")
    phone.get_by_label("Room code", exact=True).fill("AAAA")
    phone.press("Find the room")
    phone.sees("There is no room with this code")

    server.stop()
    phone.get_by_label("Room code", exact=True).fill(f" {party.code.lower()} ")
    phone.press("Find the room")
    phone.sees("The server did not answer")
    server.start()
    phone.press("Find the room")
    phone.sees(f"Room {party.code}")

"""The real process, killed or stopped in the middle of play."""

import signal
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from itertools import cycle
from random import Random

import httpx
import pytest

from tests.support.party import Party, client, receive, refusal, until_closed
from tests.support.servers import ProcessServer

KILLS, ROOMS, THREADS = 20, 12, 3


class Bot:
    """Plays one room, and remembers what it has been told."""

    def __init__(self, http, seed):
        self.chance = Random(seed)
        self.party = Party(http, timer={"seconds": 3600}).start()
        self.view = self.party.view("red")
        self.answered = self.view["revision"]
        self.waiting = False

    def move(self):
        self.waiting = True
        changes = self._act()
        self.answered += changes
        self.waiting = False
        self.view = self.party.view("red")
        assert self.view["revision"] == self.answered

    def check(self, pushed):
        found = self.party.view()["revision"]
        assert max(self.answered, pushed) <= found <= self.answered + self.waiting
        if found > self.answered and self.party.get("red").status_code == 401:
            # The seat moved, and its new token was lost with the answer.
            self.party.sit("red")
        view = self.party.view("red")
        if found == self.view["revision"]:
            assert view == self.view
        self.view, self.answered, self.waiting = view, view["revision"], False

    def _act(self):
        party, game, step, roll = self.party, self.view["game"], self.view["step"], self.chance.random()
        if roll < 0.2:
            _, code = refusal(party.post(None, "/seats/blue", {"pin": "0000"}))
            return code == "wrong_pin"
        if roll < 0.3:
            party.sit("red")
        elif self.view["phase"] == "lobby":
            party.do("host", "start", step=step)
        elif self.view["phase"] == "over":
            party.do("host", "next_game", keep_spymasters=True, step=step)
        elif self.view["phase"] == "clue":
            party.do(game["turn"], "clue", number=1, step=step)
        else:
            free = [place for place, card in enumerate(game["cards"]) if not card["covered"]]
            party.do("host", "guess", card=self.chance.choice(free), step=step)
        return 1


def play(bots, moves):
    with suppress(httpx.TransportError):
        for bot in cycle(bots):
            bot.move()
            moves.release()


def test_nothing_answered_or_pushed_is_lost_to_sigkill(tmp_path):
    chance = Random(7)
    server = ProcessServer(tmp_path / "rooms", "--no-rate-limits", log=tmp_path / "log")
    with server, client(server.url) as http:
        bots = [Bot(http, seed) for seed in range(ROOMS)]
        for _ in range(KILLS):
            chance.shuffle(bots)
            moves = threading.Semaphore(0)
            with ExitStack() as stack, ThreadPoolExecutor(THREADS) as pool:
                screens = [stack.enter_context(bot.party.socket()) for bot in bots]
                first_views = [receive(screen)["view"] for screen in screens]
                players = [pool.submit(play, bots[n::THREADS], moves) for n in range(THREADS)]
                played = all(moves.acquire(timeout=30) for _ in range(chance.randrange(5, 70)))
                server.kill()
                for player in players:
                    player.result()
                assert played
                later_views = [until_closed(screen)[0] for screen in screens]
            server.start()
            for bot, first, later in zip(bots, first_views, later_views, strict=True):
                bot.check(pushed=[first, *later][-1]["revision"])
    assert any(sum(bot.view["series"].values()) for bot in bots)
    assert any(bot.view["seats"]["blue"]["locked_until"] for bot in bots)
    assert any(bot.view["clock"] and bot.view["clock"]["deadline"] for bot in bots)
    assert "Traceback" not in server.log.read_text()


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_the_server_cleanly_whatever_is_open(tmp_path, stop):
    with ProcessServer(tmp_path / "rooms", log=tmp_path / "log") as server, ExitStack() as stack:
        party = Party(stack.enter_context(client(server.url))).start()

        def begin(request):
            line = stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 30))
            line.sendall(request.encode())
            return line

        begin("GET / HT")
        poll = begin(f"GET {party.path}?after=999 HTTP/1.1\r\nhost: localhost\r\n\r\n")
        upload = begin("POST /api/rooms HTTP/1.1\r\nhost: localhost\r\ncontent-length: 9\r\n\r\n{")
        stack.enter_context(party.dial())
        phone = stack.enter_context(party.socket("red"))
        receive(phone)
        server.process.send_signal(stop)
        assert server.process.wait(20) in (0, -signal.SIGTERM)
        assert until_closed(phone)[1] in (1012, 4503)
        assert poll.recv(12) == upload.recv(12) == b"HTTP/1.1 503"
    assert "Traceback" not in server.log.read_text()
    assert not (tmp_path / "rooms-wal").exists(), "the store was not closed"

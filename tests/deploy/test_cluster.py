"""Two servers on one Redis, behind nginx with deploy/cluster.conf."""

import json
from contextlib import ExitStack

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from spyroom.web.rates import PER_MINUTE
from tests.support import nginx
from tests.support.party import Party, client, other, receive
from tests.support.redis import RedisServer
from tests.support.servers import ProcessServer


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def servers(tmp_path, stack):
    redis = stack.enter_context(RedisServer(tmp_path))
    return [stack.enter_context(ProcessServer(redis.url, log=tmp_path / f"{name}.log")) for name in "ab"]


def through_nginx(stack, folder, servers):
    proxy = stack.enter_context(nginx.cluster(folder, *(server.port for server in servers)))
    return stack.enter_context(client(proxy.url))


def connections(server):
    sockets = psutil.Process(server.process.pid).net_connections()
    return sum(each.status == psutil.CONN_ESTABLISHED and each.laddr.port == server.port for each in sockets)


def view_at(screen, revision):
    while (view := receive(screen)["view"])["revision"] < revision:
        pass
    return view


def test_a_game_outlives_the_server_that_is_killed_in_mid_turn(tmp_path, stack, servers):
    party = Party(through_nginx(stack, tmp_path, servers)).start()
    team, agents = party.turn, party.cards(party.turn)
    screens = {who: stack.enter_context(party.socket(who)) for who in ("red", "blue")}
    assert all(map(connections, servers)), "least_conn gives each server one of the sockets"

    party.do(team, "clue", word=None, number="unlimited")
    revision = party.do(team, "guess", card=agents[0])["revision"]
    before = {who: party.view(who) for who in screens}
    assert {who: view_at(screen, revision) for who, screen in screens.items()} == before

    servers[0].kill()

    cut_off = []
    for who, screen in screens.items():
        try:
            screen.send(json.dumps({"id": 1, "command": {"type": "guess", "card": agents[1], "step": 0}}))
            assert receive(screen, "refused")["error"]["code"] == "stale"
        except ConnectionClosed:
            cut_off.append(who)
    (who,) = cut_off
    screens[who] = stack.enter_context(party.socket(who))
    assert receive(screens[who])["view"] == before[who]

    for card in agents[1:]:
        end = party.do(team, "guess", card=card)
    for screen in screens.values():
        view = view_at(screen, end["revision"])
        assert view["game"]["result"]["winner"] == team
        assert view["series"] == {team: 1, other(team): 0}


def test_a_client_cannot_choose_its_address(tmp_path, stack, servers):
    http = through_nginx(stack, tmp_path, servers[:1])

    statuses = [
        http.get("/api/rooms/BCDF", headers={"x-forwarded-for": f"198.51.100.{n}"}).status_code
        for n in range(PER_MINUTE["wrong_code"] + 1)
    ]

    assert statuses[-2:] == [404, 429]

"""Each race is run on one server with SQLite, and across two servers with Redis."""

import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial

import pytest

from tests.support.party import Party, ask, client, other, receive, until_closed
from tests.support.redis import RedisServer
from tests.support.servers import ThreadServer
from tests.support.waiting import Clock, until

ROUNDS = range(4)


@pytest.fixture(scope="module")
def clock():
    return Clock()


@pytest.fixture(scope="module", params=["sqlite", "redis"])
def new_room(request, tmp_path_factory, clock):
    """Gives a room as it is reached through each of two doors."""
    folder = tmp_path_factory.mktemp("races")
    with ExitStack() as stack:
        on_redis = request.param == "redis"
        stores = [stack.enter_context(RedisServer(folder)).url] * 2 if on_redis else [folder / "rooms"]
        servers = [stack.enter_context(ThreadServer(store, clock=clock)) for store in stores]
        here, there = (stack.enter_context(client(server.url)) for server in (servers[0], servers[-1]))

        def create(**settings):
            party = Party(here, **settings)
            return party, party.through(there)

        yield create


def at_once(*deeds):
    gate = threading.Barrier(len(deeds))

    def run(deed):
        gate.wait()
        return deed()

    with ThreadPoolExecutor(len(deeds)) as pool:
        return list(pool.map(run, deeds))


def outcome(response):
    return "ok" if response.is_success else response.json()["error"]["code"]


def guessing(party):
    """The team whose clue has just been given, and the step."""
    team = party.start().turn
    return team, party.do(team, "clue", number=3)["step"]


def covered(view):
    return [place for place, card in enumerate(view["game"]["cards"]) if card["covered"]]


def announced(view, kind):
    return sum(news["kind"] == kind for news in view["announcements"])


def test_eight_taps_count_once(new_room):
    for _ in ROUNDS:
        doors = new_room()
        team, step = guessing(doors[0])
        cards = doors[0].cards(team)[:8]
        taps = (partial(doors[n % 2].send, "host", "guess", card=cards[n], step=step) for n in range(8))
        outcomes = [outcome(response) for response in at_once(*taps)]
        assert Counter(outcomes) == {"ok": 1, "stale": 7}
        view = doors[1].view()
        assert (view["step"], covered(view)) == (step + 1, [cards[outcomes.index("ok")]])


def test_eight_taps_by_socket_count_once_and_every_screen_agrees(new_room):
    doors = new_room(must_guess=False)
    team, step = guessing(doors[0])
    with ExitStack() as stack:
        sockets = [stack.enter_context(doors[n % 2].socket("host")) for n in range(8)]
        screens = [stack.enter_context(door.socket()) for door in doors]
        answers = at_once(*(partial(ask, socket, {"type": "end_turn", "step": step}) for socket in sockets))
        assert Counter(answer["type"] for answer in answers) == {"done": 1, "refused": 7}
        view = doors[0].view()
        assert (view["step"], view["game"]["turn"]) == (step + 1, other(team))
        for screen in screens:
            until(lambda screen=screen: receive(screen)["view"] == view)


def test_a_guess_either_beats_the_deadline_or_changes_nothing(new_room, clock):
    for _ in ROUNDS:
        here, there = new_room(timer={"seconds": 60})
        team, step = guessing(here)
        card = there.cards(team)[0]

        def run_out(party=here):
            party.view()
            clock.advance(60)
            party.view()

        guess, _ = at_once(partial(there.send, "host", "guess", card=card, step=step), run_out)
        view = here.view()
        assert (outcome(guess), covered(view), view["step"]) in [
            ("ok", [card], step + 2),
            ("stale", [], step + 1),
        ]
        assert (view["game"]["turn"], announced(view, "time_up")) == (other(team), 1)


def test_a_guess_at_the_very_deadline_is_late(new_room, clock):
    here, there = new_room(timer={"seconds": 60})
    _, step = guessing(here)
    clock.advance(60)
    assert outcome(there.send("host", "guess", card=0, step=step)) == "stale"


def test_a_deadline_fires_once_however_many_servers_watch_it(new_room, clock):
    here, there = new_room(timer={"seconds": 60})
    _, step = guessing(here)
    with here.socket() as first, there.socket() as second:
        receive(first), receive(second)
        clock.advance(60)
        assert receive(first)["view"] == receive(second)["view"] == here.view()
    assert (there.view()["step"], announced(there.view(), "time_up")) == (step + 1, 1)


def test_one_of_two_people_gets_the_seat(new_room):
    for _ in ROUNDS:
        doors = new_room()
        claims = [{"name": "Ada", "pin": "1111"}, {"name": "Bo", "pin": "2222"}]
        answers = at_once(*(partial(doors[n].post, None, "/seats/red", claims[n]) for n in range(2)))
        assert sorted(map(outcome, answers)) == ["ok", "wrong_pin"]
        winner = next(answer.json()["player"] for answer in answers if answer.is_success)
        view = doors[0].view()
        assert (view["seats"]["red"]["player"], view["players"]) == (winner["id"], [winner])


def test_a_challenge_and_a_guess_exclude_each_other(new_room):
    for _ in ROUNDS:
        here, there = new_room()
        team, step = guessing(here)
        card = there.cards(team)[0]
        answers = at_once(
            partial(here.send, "host", "guess", card=card, step=step),
            partial(there.send, other(team), "challenge", ruling="penalty", step=step),
        )
        view = here.view()
        assert (*map(outcome, answers), view["phase"], covered(view)) in [
            ("ok", "stale", "guess", [card]),
            ("stale", "ok", "penalty", []),
        ]


def test_parallel_wrong_pins_get_no_extra_tries(new_room):
    doors = new_room()
    doors[0].sit("red")
    tries = (partial(doors[n % 2].post, None, "/seats/red", {"pin": f"{n:04}"}) for n in range(20))
    assert Counter(map(outcome, at_once(*tries))) == {"wrong_pin": 5, "pin_locked": 15}


def test_nobody_is_lost_when_many_join(new_room):
    doors = new_room()
    joined = at_once(*(partial(doors[n % 2].join, f"player {n}", "red") for n in range(16)))
    assert [player["name"] for player in joined] == [f"player {n}" for n in range(16)]
    assert len(doors[0].view()["players"]) == 16


def test_a_seat_moved_through_one_door_is_signed_out_at_the_other(new_room):
    here, there = new_room()
    with here.start().socket("red") as socket:
        receive(socket)
        there.sit("red")
        there.do("red", "mute", muted=True)
        assert until_closed(socket) == ([], 4401)

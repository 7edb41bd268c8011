"""Every room that a release has stored opens whole and plays on, from SQLite and from Redis."""

from copy import deepcopy

import pytest

from spyroom.room.people.attendance import AWAY_SECONDS
from spyroom.service.expiry import DAY
from tests.released.comparing import lost_values
from tests.support.party import client, other, receive, refusal
from tests.support.redis import RedisServer
from tests.support.servers import ThreadServer
from tests.support.waiting import Clock, until


@pytest.fixture(scope="module")
def redis(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis")) as redis:
        yield redis


@pytest.fixture
def clock(release):
    return Clock(release.now)


@pytest.fixture(params=["sqlite", "redis"])
def server(request, release, clock, tmp_path):
    if request.param == "redis":
        store = release.load_into(request.getfixturevalue("redis").url)
    else:
        store = release.copy_to(tmp_path / "rooms.sqlite3")
    with ThreadServer(store, clock=clock) as server:
        yield server


@pytest.fixture
def parties(release, http):
    return {name: release.party(http, name) for name in release.rooms}


def lost_from_view(frozen, view):
    """Allows for what is meant: names are unique, a team may have none, modes and options are added."""
    frozen, view, names = deepcopy(frozen), deepcopy(view), set()
    chosen = frozen["settings"]["team_names"]
    chosen |= {team: None for team, name in chosen.items() if name == team.title()}
    for was, now in zip(frozen["players"], view["players"], strict=False):
        if was["name"] in names and now["name"] == f"{was['name']} 2":
            now["name"] = was["name"]
        names.add(was["name"])
    view |= {name: view[name][: len(frozen[name])] for name in ("modes", "presets") if frozen.get(name)}
    for each in (frozen, view):
        each["mode"]["options"] = dict.fromkeys(each["mode"]["options"], True)
    return list(lost_values(frozen, view))


def claim(party, team, pin, **more):
    return party.arrive(f"/seats/{team}", {"pin": pin, **more})


def open_seats(party, room):
    view = party.view()
    for team in view["mode"]["seats"]:
        if view["seats"][team]["player"] is None:
            party.sit(team, f"{team} spymaster", "host")
        elif room["passed"]:
            party.tokens[team] = claim(party, team, room["pins"][team]).raise_for_status().json()["token"]


def move(party, view):
    """One step of a faultless game, or from its end towards the next. Gives the view after it."""

    def do(who, kind, **fields):
        return party.do(who, kind, step=view["step"], **fields)

    if view["phase"] == "lobby":
        return do("host", "start")
    if view["phase"] == "over":
        return do("host", "next_game", keep_spymasters=True)
    game, mode = view["game"], view["settings"]["mode"]
    turn = game["turn"]
    if game["conferring"]:
        return do(other(turn), "answer", allow=True)
    if view["phase"] == "clue":
        return do(turn, "clue", word=None, number="unlimited")
    if view["phase"] == "penalty":
        return do(turn, "cover", card=party.cards("blue" if mode == "coop" else turn)[0])
    side = game["guessers"][0]
    agents = (
        party.cards("agent", other(side)) if mode == "duet" else party.cards(side) or party.cards("double")
    )
    return do("host", "guess", card=agents[0], side=side) if agents else do("host", "end_turn")


def test_every_token_sees_all_that_it_saw(release, parties):
    for name, room in release.rooms.items():
        party = parties[name]
        for who, own in {None: {}, **room["views"]}.items():
            assert lost_from_view(room["public"] | own, party.view(who)) == [], f"{name}, as {who}"
        with party.socket("host") as socket:
            assert lost_from_view(room["public"], receive(socket)["view"]) == [], name
        if "games" in room:
            assert list(lost_values(room["games"], party.get("host", "/games").json())) == [], name
            assert party.get("host", "/photos").json()["photos"] == room["photos"], name
            assert {path: party.http.get(path).content.hex() for path in room["jpegs"]} == room["jpegs"], name
        assert party.get("host", "/words").json()["words"] == room["words"], name
        for party.tokens["revoked"] in room["revoked"]:
            assert refusal(party.get("revoked")) == (401, "bad_token"), name


def test_every_game_and_standing_outlasts_the_first_save(release, parties, server):
    def record(party):
        return [party.get("host", path).json() for path in ("/games", "/evenings")]

    before = {name: record(party) for name, party in parties.items()}
    for party in parties.values():
        party.do("host", "keep_room", name="Saved again")
    server.stop()
    server.start()
    for name, party in parties.items():
        games, evenings = before[name]
        assert record(party) == before[name], name
        assert len(games["games"]) == min(50, party.view()["games_played"])
        assert len(games["games"]) <= sum(each["games"] for each in evenings["evenings"])
        assert not any(game["ended"] for game in games["games"])


def test_rooms_that_were_due_to_expire_stay_and_names_are_still_listed(release, server):
    assert server.rooms_after(3650 * DAY) == len(release.rooms)
    named = {
        room["code"]: room["public"]["kept"] for room in release.rooms.values() if room["public"].get("kept")
    }
    assert {
        room.code: room.name for room in server.run(server.service.storage.listed()) if room.name
    } == named


def test_every_room_plays_on_through_a_restart_and_deals_new_words(release, parties, server):
    views = {}
    for name, party in parties.items():
        open_seats(party, release.rooms[name])
        move(party, party.view())
        views[name] = party.view("red")
    server.stop()
    server.start()
    with client(server.url) as http:
        for name, room in release.rooms.items():
            party, view = parties[name].through(http), views[name]
            assert party.view("red") == view, name
            if room["public"]["phase"] != "over":
                while view["phase"] != "over":
                    view = move(party, view)
                assert view["game"]["result"]["reason"] == "agents", name
                wins = sum(view["series"].values()) - sum(room["public"]["series"].values())
                assert wins == (view["settings"]["mode"] == "classic"), name
                view = move(party, view)
            cards = move(party, view)["game"]["cards"]
            words = {card["word"] for card in cards}
            assert len(words) == len(cards), name
            own = {*room["words"], *(card["word"] for card in cards if card["picture"])}
            assert not {card["word"] for card in cards if not card["picture"]} & set(room["seen"]), name
            assert view["settings"]["banks"] or words <= own, name
            if name == "turkish list":
                assert {card["language"] for card in cards} == {"tr"}


def test_every_pin_opens_its_seat_for_its_holder(release, parties):
    for name, room in release.rooms.items():
        party = parties[name]
        for team, pin in room["pins"].items():
            seat = room["public"]["seats"][team]
            if seat["locked_until"]:
                assert refusal(claim(party, team, pin)) == (429, "pin_locked"), name
                continue
            newcomer = {} if seat["player"] else {"name": "Zoe"}
            assert refusal(claim(party, team, "0000", **newcomer)) == (401, "wrong_pin"), name
            if name == "four wrong pins" and team == "red":
                assert refusal(claim(party, team, pin)) == (429, "pin_locked")
                continue
            admitted = claim(party, team, pin, **newcomer).raise_for_status().json()
            assert seat["player"] in (None, admitted["player"]["id"]), name
            party.tokens[team] = admitted["token"]
            assert len(party.view(team)["key"] or ()) == len(
                (room["public"]["game"] or {}).get("cards", ())
            ), name


def test_the_last_move_can_still_be_undone(release, parties):
    undoable = {name: room for name, room in release.rooms.items() if room["before"]}
    assert {"undo half agreed", "classic over", "duet sudden death", "rival penalty"} <= undoable.keys()
    for name, room in undoable.items():
        party = parties[name]
        open_seats(party, room)
        for team in room["public"]["mode"]["seats"]:
            if team not in room["public"]["undo"]:
                party.do(team, "undo")
        # An undo cannot be undone, and brings back no photo that was removed since.
        before = deepcopy(room["before"])
        before["game"]["last_move"] = None
        for card, since in zip(before["game"]["cards"], room["public"]["game"]["cards"], strict=True):
            card |= since | {"covered": card["covered"]}
        assert list(lost_values(before, party.view())) == [], name


def test_an_operative_guesses_for_their_own_team(parties):
    party = parties["classic guess"]
    guesser, opponent = ("Cleo", "Dev") if party.turn == "red" else ("Dev", "Cleo")
    card = party.cards(party.turn)[0]
    assert refusal(party.send(opponent, "guess", card=card)) == (403, "forbidden")
    assert party.do(guesser, "guess", card=card)["game"]["cards"][card]["covered"]


def test_whoever_saw_the_key_still_sits_out(parties):
    party = parties["seat emptied in a game"]
    party.sit("red")
    party.do(party.turn, "clue", word=None, number=1)
    party.do("Ana", "change_team", team=party.turn)
    assert refusal(party.send("Ana", "guess", card=0)) == (403, "forbidden")


def test_a_closed_room_stays_closed(parties):
    assert refusal(parties["closed"].arrive("/players", {"name": "Zoe", "team": "red"})) == (403, "forbidden")


def test_a_clue_still_takes_the_key_from_a_passed_device(parties):
    party = parties["passed device with the key open"]
    party.do(party.turn, "clue", word=None, number=1)
    assert [party.get(team).status_code for team in ("red", "blue")] == [401, 401]


def test_a_turkish_board_is_still_read_as_turkish(parties):
    party = parties["turkish list"]
    word = next(card["word"] for card in party.view()["game"]["cards"] if "I" in card["word"])
    lower = word.replace("I", "ı").replace("İ", "i").lower()
    assert party.post("red", "/clue-check", {"word": lower}).json()["visible"]


def test_the_other_team_begins_the_next_game(release, parties):
    for name in ("classic clue", "classic penalty", "classic over", "conferring", "pointing", "closed"):
        parties[name].do("host", "next_game", keep_spymasters=True)
        starter = release.rooms[name]["public"]["game"]["starter"]
        assert parties[name].do("host", "start")["game"]["starter"] == other(starter), name


def test_clocks_locks_and_requests_run_on(release, parties, clock):
    running, paused, locked = parties["clock running"], parties["clock paused"], parties["seat locked"]
    turn, asked = running.turn, parties["seat asked for"]
    assert asked.view()["seats"]["blue"]["player"]
    assert paused.do("host", "pause", paused=False)["clock"]["deadline"] == clock.now + 33
    assert paused.do(paused.turn, "withdraw")["clock"]["deadline"] == clock.now + 77.5

    clock.advance(33)
    until(lambda: running.turn == other(turn))
    assert running.view()["clock"]["deadline"] == clock.now + 90
    until(lambda: asked.view()["seats"]["blue"]["player"] is None)
    assert refusal(claim(locked, "red", "0000")) == (401, "wrong_pin")
    assert locked.view()["seats"]["red"]["locked_until"] == clock.now + 60
    clock.advance(60)
    assert claim(locked, "red", release.rooms["seat locked"]["pins"]["red"]).is_success


def test_a_stored_room_is_private_if_it_has_photos_or_nobody_is_known_to_have_been_there(
    release, parties, clock
):
    def private_ones():
        return {name for name, party in parties.items() if party.get().status_code == 403}

    played_in = {name for name, room in release.rooms.items() if room["public"]["game"] or room["words"]}
    with_photos = {name for name, room in release.rooms.items() if room.get("photos")}
    at_once = private_ones()
    if release.folder.name == "1":
        assert played_in <= at_once < set(parties)
    else:
        assert with_photos <= at_once
        assert "classic clue" not in at_once
    clock.advance(AWAY_SECONDS)
    assert played_in <= private_ones() < set(parties)

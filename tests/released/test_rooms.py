"""Every room that a release has stored opens whole and plays on, from SQLite and from Redis."""

import json
from copy import deepcopy
from random import Random

import pytest

from spyroom.room.people.attendance import AWAY_SECONDS
from spyroom.service.expiry import DAY
from tests.released.comparing import lost_values
from tests.released.frozen import ONLY_SINCE_3, RELEASES
from tests.support.party import PINS, client, other, receive, refusal
from tests.support.redis import RedisServer
from tests.support.servers import ThreadServer
from tests.support.waiting import Clock, until

EMPTY = {
    *("lobby fresh", "lobby duet", "lobby with house rules", "lobby with a preset pin", "party lobby"),
    *("lesson", "sent home", "seat lost to another mode"),
}
SEATS_EMPTIED = {"result left overnight", "lobby left overnight"}
PARTY_STEPS = {"write", "pick", "reveal"}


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


def team_games(release):
    return {name: room for name, room in release.rooms.items() if room["public"]["mode"]["seats"]}


def as_agreed(frozen):
    """A frozen view, less what the changelog's breaks take from it."""
    frozen = deepcopy(frozen)
    for player in frozen.get("players", ()):
        player.pop("admitted", None)
    if frozen["game"] and frozen["game"].get("vote"):
        del frozen["game"]["vote"]
    return frozen


def lost_from_view(frozen, view):
    """Allows for what is meant: names are unique, a team may have none, modes and options are added."""
    frozen, view, names = as_agreed(frozen), deepcopy(view), set()
    chosen = frozen["settings"]["team_names"]
    chosen |= {team: None for team, name in chosen.items() if name == team.title()}
    for was, now in zip(frozen.get("players", ()), view["players"], strict=False):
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
        elif team not in party.tokens or room["passed"] or view["players"][-1]["guest"]:
            holder = next(each for each in view["players"] if each["id"] == view["seats"][team]["player"])
            # A seat without a PIN opens on its holder's phone, or for a guest on a shared device.
            who = None if team in room["pins"] else "host" if holder["guest"] else holder["name"]
            body = {"pin": PINS[team], "pass_and_play": who == "host"}
            opened = party.arrive(f"/seats/{team}", body, who).raise_for_status().json()["token"]
            party.tokens[team] = claim(party, team, PINS[team]).json()["token"] if who == "host" else opened


def move(party, view):
    """One step of a faultless game, or from its end towards the next. Gives the view after it."""

    def do(who, kind, **fields):
        return party.do(who, kind, step=view["step"], **fields)

    if view["phase"] == "lobby":
        return do("host", "start", pins={who: PINS[team] for team, who in view["next_spymasters"].items()})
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
        party, public, views = parties[name], dict(room["public"]), deepcopy(room["views"])
        if name in SEATS_EMPTIED:
            assert not any(seat["player"] or seat["has_pin"] for seat in party.view()["seats"].values())
            for changed in ("revision", "players", "seats", "lineup"):
                del public[changed]
        # A countdown has started, or the room notes who is there to answer.
        if name in ("votes half", "knocks", "comeback"):
            del public["revision"]
            views = {
                who: {field: own[field] for field in own.keys() - {"revision"}} for who, own in views.items()
            }
        for who, own in {None: {}, **views}.items():
            assert lost_from_view(public | own, party.view(who)) == [], f"{name}, as {who}"
        with party.socket("host") as socket:
            assert lost_from_view(public | views["host"], receive(socket)["view"]) == [], name
        for path, page in room.get("pages", {}).items():
            assert (
                list(
                    lost_values(page, party.http.get(party.path + path, headers=party.headers("host")).json())
                )
                == []
            ), name
        if "games" in room:
            assert list(lost_values(room["games"], party.get("host", "/games").json())) == [], name
            assert list(lost_values(room["photos"], party.get("host", "/photos").json()["photos"])) == [], (
                name
            )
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
        assert release in RELEASES[2:] or not any(game["ended"] for game in games["games"])


@ONLY_SINCE_3
def test_stored_evenings_count_the_agents_that_were_found_from_a_clue(parties):
    credited = 0
    for name, party in parties.items():
        finds = {each["player"]: each["finds"] for each in party.get("host", "/evenings").json()["all_time"]}
        for clue in party.get("host", "/evenings").json()["best_clues"]:
            assert finds[clue["giver"]["player"]] >= clue["count"], name
            credited += 1
    assert credited


def test_rooms_that_were_due_to_expire_stay_and_names_are_still_listed(release, server):
    """But for the empty ones of a release that had those."""
    staying = server.rooms_after(3650 * DAY)
    assert staying == len(release.rooms.keys() - (EMPTY if release in RELEASES[2:] else set()))
    named = {
        room["code"]: room["public"]["kept"] for room in release.rooms.values() if room["public"].get("kept")
    }
    assert {
        room.code: room.name for room in server.run(server.service.storage.listed()) if room.name
    } == named


def test_every_room_plays_on_through_a_restart_and_deals_new_words(release, parties, server):
    views = {}
    for name in team_games(release):
        party = parties[name]
        open_seats(party, release.rooms[name])
        move(party, party.view())
        views[name] = party.view("red")
    server.stop()
    server.start()
    with client(server.url) as http:
        for name, room in team_games(release).items():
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
        for team, pin in () if name in SEATS_EMPTIED else room["pins"].items():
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
        before = as_agreed(room["before"])
        before["game"]["last_move"] = None
        before["game"].pop("hourglass_turned", None)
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


@ONLY_SINCE_3
def test_every_party_game_plays_on_to_its_end_and_is_counted(release, parties):
    running = {name for name, room in release.rooms.items() if room["public"]["phase"] in PARTY_STEPS}
    assert {release.rooms[name]["public"]["phase"] for name in running} == PARTY_STEPS
    for name in running:
        party, before = parties[name], release.rooms[name]["public"]
        names = {party.get(who).headers["spyroom-you"]: who for who in party.tokens}
        names = {json.loads(you)["player"]: who for you, who in names.items()}
        if before["phase"] == "write":
            party.play_round({who: names[who] for who in before["party"]["scores"]}, Random(1))
        while (view := party.view())["phase"] in PARTY_STEPS:
            assert not view["party"]["final"], name
            party.do("host", "move_on")
        # Nobody picks here, so a game that had no score yet may end without one, and then does not count.
        scored = view["phase"] == "over"
        assert scored or (before["phase"] == "pick" and not any(before["party"]["scores"].values())), name
        assert view["games_played"] == before["games_played"] + scored, name
        for who, score in before["party"]["scores"].items() if scored else ():
            assert view["party"]["scores"][who] >= score, name


@ONLY_SINCE_3
def test_a_guests_seat_without_a_pin_opens_once_and_one_with_a_pin_keeps_it_for_the_evening(parties):
    def look(party, pin):
        return party.post("host", "/seats/red", {"pin": pin, "pass_and_play": True})

    party = parties["guests without a pin"]
    assert (look(party, "1111").status_code, refusal(look(party, "0000"))) == (200, (401, "wrong_pin"))
    assert refusal(parties["lobby with guests without a pin"].send("host", "start")) == (409, "not_now")
    party = parties["guests with their pins"]
    assert refusal(party.send("host", "empty_seat", team="red")) == (403, "forbidden")
    party.do("host", "next_game", keep_spymasters=True)
    party.do("host", "start")
    assert (refusal(look(party, "0000")), look(party, PINS["red"]).status_code) == ((401, "wrong_pin"), 200)


@ONLY_SINCE_3
def test_votes_that_were_cast_are_counted_against_the_whole_team(parties, clock):
    one, half, split = (parties[f"votes {name}"] for name in ("one", "half", "split"))
    votes = [party.view()["game"]["vote"] for party in (one, half, split)]
    assert [(vote["needed"], vote["deadline"]) for vote in votes] == [(4, None), *[(4, clock.now + 30)] * 2]
    clock.advance(30)
    assert [len(party.view()["game"]["history"][0]["guesses"]) for party in (one, half, split)] == [0, 1, 0]
    assert [party.view()["phase"] for party in (one, split)] == ["guess", "clue"]


@ONLY_SINCE_3
def test_knocks_and_comebacks_are_answered_and_those_who_slept_are_back(release, parties):
    for name, kind, answer in (
        ("knocks", "knock", {"admit": True}),
        ("comeback", "comeback", {"agree": True}),
    ):
        party = parties[name]
        for asked in party.view("host")[f"{kind}s"]:
            party.do("host", f"answer_{kind}", **{kind: asked["id"]}, **answer)
        party.tokens |= release.rooms[name]["asking"]
        assert all(party.get(who).is_success for who in release.rooms[name]["asking"])
    for name in ("sent home", "game left overnight", *SEATS_EMPTIED):
        party = parties[name]
        party.tokens |= release.rooms[name]["asleep"]
        assert "Dev" in [player["name"] for player in party.view("Dev")["players"]], name

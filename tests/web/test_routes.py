from concurrent.futures import ThreadPoolExecutor

import pytest

from spyroom.web import api
from tests.support.party import PINS, Party, other, refusal
from tests.support.waiting import until

WORDS = [f"zebra{number}" for number in range(60)]


def test_a_new_room_is_a_lobby_found_in_any_case(http):
    created = http.post("/api/rooms")
    assert created.status_code == 201
    code = created.json()["code"]
    view = http.get(f"/api/rooms/%20{code.lower()}%20").json()
    assert (view["code"], view["phase"], view["game"], view["key"]) == (code, "lobby", None, None)


def test_joining_and_taking_a_seat_give_a_token_and_a_player(party):
    joined = party.post(None, "/players", {"name": "Ada", "team": "both"})
    party.tokens["Ada"] = joined.json()["token"]
    seated = party.post("Ada", "/seats/red", {"name": "Ada", "pin": "0000"})
    assert (joined.status_code, seated.status_code) == (201, 200)
    assert seated.json()["player"]["id"] == joined.json()["player"]["id"]
    assert seated.json()["token"] != joined.json()["token"]


def test_only_a_seats_own_token_gets_the_key(party):
    party.join("Ada", "red")
    party.sit("red", who="Ada")
    party.start()
    assert len(party.view("red")["key"]) == 25
    assert party.view("Ada") == party.view("host") == party.view()
    assert party.view()["key"] is None


def test_a_game_is_won_and_the_next_begins(party):
    team = party.start().turn
    party.do(team, "clue", word=None, number="unlimited")
    for card in party.cards(team):
        view = party.do("host", "guess", card=card)
    assert (view["phase"], view["series"][team], view["key"]) == ("over", 1, None)
    party.do(team, "show_key")
    assert party.view()["key"] == party.view(team)["key"]
    party.do("host", "next_game", keep_spymasters=True)
    assert party.do("host", "start")["game"]["turn"] == other(team)


@pytest.mark.parametrize("code", ["AAAA", "12", "A" * 500, "%00"])
@pytest.mark.parametrize("route", ["", "/words", "/invitation", "/players", "/seats/red", "/commands"])
def test_an_unknown_room_is_no_room(http, code, route):
    method = "GET" if route in ("", "/words", "/invitation") else "POST"
    assert refusal(http.request(method, f"/api/rooms/{code}{route}")) == (404, "no_room")


def test_unknown_routes_methods_and_parameters_are_refusals_too(party, http):
    assert refusal(http.get("/api/nothing")) == (404, "not_found")
    assert refusal(http.put(party.path)) == (405, "bad_method")
    assert refusal(party.get(after="soon")) == (422, "invalid")
    assert refusal(party.post(None, "/seats/green", {"name": "Ada", "pin": "1234"})) == (422, "invalid")


@pytest.mark.parametrize("header", [b"Bearer wrong", b"Bearer", b"Basic YTpi", b"Bearer \xff\xfe"])
def test_a_wrong_token_is_not_taken_for_a_watcher(party, http, header):
    assert refusal(http.get(party.path, headers={"authorization": header})) == (401, "bad_token")


def test_a_token_opens_only_its_own_room_and_never_from_a_url(party, http):
    party.start()
    party.tokens["stranger"] = Party(http).tokens["host"]
    assert refusal(party.get("stranger")) == (401, "bad_token")
    assert party.get(token=party.tokens["red"]).json()["key"] is None


def test_refusals_come_in_order_and_change_nothing(party):
    team = party.start().turn
    before = party.view(team)
    stale = before["step"] - 1
    guess = {"card": 0}
    assert refusal(party.send(None, "clue", number="x", step=stale)) == (401, "bad_token")
    assert refusal(party.send("host", "clue", number="x", step=stale)) == (422, "invalid")
    assert refusal(party.send("host", "clue", number=1, step=stale)) == (403, "forbidden")
    assert refusal(party.send(other(team), "guess", **guess, step=stale)) == (409, "stale")
    assert refusal(party.send(other(team), "guess", **guess)) == (403, "forbidden")
    assert refusal(party.send(team, "guess", **guess)) == (409, "not_now")
    word = before["game"]["cards"][0]["word"]
    assert refusal(party.send(team, "clue", word=word, number=1)) == (422, "clue_illegal")
    assert party.view(team) == before


def test_the_rules_refusals_have_their_codes(party):
    team = party.start().turn
    party.do(team, "clue", number=2)
    assert refusal(party.send("host", "end_turn")) == (409, "must_guess")
    card = party.cards(team)[0]
    party.do("host", "guess", card=card)
    assert refusal(party.send("host", "guess", card=card)) == (409, "card_covered")
    party.do("host", "end_turn")
    assert refusal(party.send(other(team), "clue", number=9)) == (422, "clue_too_high")


def test_five_wrong_pins_lock_the_seat_while_its_phone_plays_on(party, clock):
    party.start()

    def try_pin(pin):
        return party.post(None, "/seats/red", {"name": "Eve", "pin": pin})

    assert refusal(try_pin("12")) == (422, "invalid")
    assert [refusal(try_pin("0000")) for _ in range(5)] == [(401, "wrong_pin")] * 5
    locked = try_pin(PINS["red"])
    assert (refusal(locked), locked.headers["retry-after"]) == ((429, "pin_locked"), "30")
    assert party.view("red")["key"]
    clock.advance(30)
    assert refusal(try_pin("0000")) == (401, "wrong_pin")
    assert try_pin("0000").headers["retry-after"] == "60"
    clock.advance(60)
    assert try_pin(PINS["red"]).status_code == 200
    assert refusal(party.get("red")) == (401, "bad_token")


def test_a_closed_room_takes_no_new_players(party):
    party.do("host", "close_room", closed=True)
    assert refusal(party.post(None, "/players", {"name": "Eve", "team": "red"})) == (403, "forbidden")
    assert refusal(party.post(None, "/seats/red", {"name": "Eve", "pin": "1234"})) == (403, "forbidden")
    party.do("host", "close_room", closed=False)
    assert party.join("Eve", "red")["name"] == "Eve"


def test_a_command_that_gives_up_the_seat_is_answered_without_the_key(party):
    assert party.start().do("red", "hand_back")["key"] is None


def test_a_poll_answers_at_once_when_it_is_behind(party):
    assert party.get(after=0).json() == party.view()


def test_a_poll_waits_for_a_change(party, server):
    with ThreadPoolExecutor() as pool:
        poll = pool.submit(party.get, after=party.view()["revision"])
        until(lambda: server.service.hub.is_watched(party.code))
        changed = party.do("host", "mute", muted=True)
        assert poll.result().json() == changed


def test_a_poll_gives_the_same_view_when_nothing_happens(party, server, monkeypatch):
    monkeypatch.setattr(api, "POLL_SECONDS", 0.05)
    assert party.get(after=1).json() == party.view()
    assert not server.service.hub.is_watched(party.code)


def test_a_poll_whose_seat_is_emptied_gets_no_view(party, server):
    party.start()
    with ThreadPoolExecutor() as pool:
        poll = pool.submit(party.get, "red", after=party.view()["revision"])
        until(lambda: server.service.hub.is_watched(party.code))
        party.do("host", "empty_seat", team="red")
        assert refusal(poll.result()) == (401, "bad_token")


def test_an_own_list_is_dealt_alone_and_is_in_no_view(party):
    assert party.do("host", "configure", settings={"words": WORDS})["own_words"] == 60
    assert "zebra" not in party.get("host").text
    assert party.start().get("red").text.count("zebra") == 25


def test_only_the_table_reads_its_list_back(http):
    party = Party(http, words=WORDS)
    party.join("Ada", "red")
    assert party.get("host", "/words").json() == {"words": WORDS, "backs": {}}
    assert refusal(party.get("Ada", "/words")) == (403, "forbidden")
    assert refusal(party.get(None, "/words")) == (401, "bad_token")


def test_a_refused_list_leaves_the_old_one(http):
    party = Party(http, words=WORDS)
    before = party.view()
    refused = party.send("host", "configure", settings={"words": ["one", "two"], "mode": "duet"})
    assert refusal(refused) == (422, "invalid")
    assert "25" in refused.json()["error"]["message"]
    assert (party.view(), party.get("host", "/words").json()["words"]) == (before, WORDS)


def test_the_preview_reads_a_file_and_asks_which_part(http):
    def preview(body, **params):
        return http.post("/api/wordlists/preview", content=body, params=params)

    assert preview("ice cream\nfig\nFig\n").json()["words"] == ["ice cream", "fig"]
    packs = '{"fruit": ["fig", "plum"], "tools": ["saw", "awl"]}'
    assert preview(packs).json().items() >= {"words": [], "parts": ["fruit", "tools"], "notes": []}.items()
    assert preview(packs, part="tools").json()["words"] == ["saw", "awl"]
    assert refusal(preview(packs, part="birds")) == refusal(preview("")) == (422, "invalid")


def test_the_previews_guesses_can_be_overruled(http):
    def preview(**params):
        return http.post("/api/wordlists/preview", content=b"Easy:\nx,y\n\xe8aj,fig\nkite,saw", params=params)

    chosen = preview(header="true", encoding="windows-1250", part="x").json()
    assert (chosen["words"], chosen["columns"], chosen["header"]) == (["čaj", "kite"], ["x", "y"], True)
    assert chosen["dropped"] == [{"entry": "Easy:", "reason": "headings"}]
    literal = preview(literal="true", encoding="latin1").json()
    assert literal["words"] == ["Easy:", "x,y", "èaj,fig", "kite,saw"]
    assert refusal(preview(encoding="klingon")) == refusal(preview(header="perhaps")) == (422, "invalid")


def test_the_banks_are_listed(http):
    banks = http.get("/api/wordbanks", headers={"accept-language": "fr"}).json()
    classic = next(bank for bank in banks if bank["id"] == "classic")
    assert (classic["name"], classic["language"], classic["language_name"]) == ("Everyday", "en", "anglais")
    assert classic["about"] and len(set(classic["sample"])) == 3
    assert classic["size"] >= 400


def test_the_clue_check_agrees_with_the_clue(http):
    board = "horse apple river castle doctor engine forest garden hammer island jacket kitchen ladder"
    board += " mirror needle orange pencil queen rabbit saddle table umbrella violin window yacht"
    party = Party(http, words=board.split())
    team = party.start().turn
    verdicts = set()
    for word in ["weather", "HORSE", "horses", "horseshoe", "tabl", "ice cream", "queenly", "x1", "needless"]:
        before = party.view()
        check = party.post(team, "/clue-check", {"word": word}).json()
        assert party.view() == before
        given = party.send(team, "clue", word=word, number=1)
        if check["verdict"] == "legal":
            assert given.status_code == 200
            party.do(team, "withdraw")
        else:
            assert given.json()["error"] == {"code": f"clue_{check['verdict']}", "message": check["reason"]}
        verdicts.add(check["verdict"])
    assert verdicts == {"legal", "doubtful", "illegal"}


def test_the_clue_check_is_for_spymasters_in_a_game(party):
    party.sit("red")
    assert refusal(party.post(None, "/clue-check", {})) == (401, "bad_token")
    assert refusal(party.post("host", "/clue-check", {})) == (422, "invalid")
    assert refusal(party.post("host", "/clue-check", {"word": "fig"})) == (403, "forbidden")
    assert refusal(party.post("red", "/clue-check", {"word": "fig"})) == (409, "not_now")

"""Who is who, on phones that sleep, get lost and go Back."""

from playwright.sync_api import expect

from tests.support.party import Party
from tests.support.screens import TV, show
from tests.support.waiting import until


def names(party):
    return [player["name"] for player in party.view()["players"]]


def test_a_name_that_is_there_asks_is_that_you(party, device):
    party.join("Sam", "blue")
    phone = device().open(f"/r/{party.code}")
    phone.get_by_label("Your name").fill("sam")
    phone.press("I’m in", "No, somebody else")
    phone.sees("Choose another name")
    party.do("host", "close_room", closed=True)
    phone.press("Knock", "Yes, that’s me")
    phone.sees("Asking the table to let you back as Sam")
    show(device(TV), party.code, "/board", host=party.tokens["host"]).press("Agree")
    expect(phone.locator(".team").last.locator(".me")).to_have_text("Sam")
    assert (names(party), party.get("Sam").status_code) == (["Sam"], 401)


def test_a_join_whose_answer_was_lost_makes_one_player(party, device):
    phone = device().open(f"/r/{party.code}")

    def lose_the_answer(route):
        party.post(None, "/players", route.request.post_data_json)
        route.abort()

    phone.route("**/players", lose_the_answer, times=1)
    phone.get_by_label("Your name").fill("Sam")
    phone.press("I’m in")
    phone.sees("The server did not answer")
    phone.reload()
    phone.press("I’m in")
    expect(phone.locator(".me")).to_have_text("Sam")
    assert (names(party), bool(party.view()["lead"])) == (["Sam"], True)


def test_an_operative_sees_who_they_are_and_a_change_of_team_is_never_silent(evening, device):
    game = evening().start()
    game.party.join("Dev", "blue")
    cleo = device().join(game.code, "Cleo", "red")
    game.all_see("Welcome, Cleo! Playing for: Red")
    expect(cleo.open(f"/r/{game.code}").locator(".who")).to_have_text("Cleo Red")
    cleo.press("Menu", "This device", "Change team", "Blue")
    game.all_see("Cleo has changed team: Blue")
    cleo.press("Leave the room", "Yes, do it")
    game.all_see("Cleo has left")


def test_a_phone_is_told_that_it_was_moved_while_it_slept(party, device):
    cleo = device().join(party.code, "Cleo", "red")
    cleo.wait_for_function(f"() => localStorage['spyroom.room.{party.code}'].includes('\"team\"')")
    cleo.goto("about:blank")
    party.do("host", "move_player", player=party.view()["lead"], team="blue")
    cleo.open(f"/r/{party.code}").sees("Your team is now: Blue")


def test_a_spymaster_who_leaves_and_joins_under_another_name_sits_out(party, device):
    phone = device().sit(party.code, "Ana", "red")
    party.start()
    phone.press("Menu", "This device", "Leave the seat", "Yes, do it")
    phone.has_key(False)
    phone.press("Menu", "This device", "Leave the room", "Yes, do it")
    phone.get_by_label("Your name").fill("Not Ana")
    phone.press("I’m in")
    phone.sees("You have seen the key")


def test_three_players_rotate_without_a_choice(party, device):
    ana, ben, cleo = (device().join(party.code, name) for name in ("Ana", "Ben", "Cleo"))
    ana.press("Start the game Ana and Ben give the clues")
    expect(cleo.locator(".who")).to_have_text("Cleo Both teams")

    for phone, team in ((ana, "red"), (ben, "blue")):
        phone.has_key()
        party.tokens[team] = phone.membership["seats"][team]
    party.lose()
    ben.press("Play again")
    expect(ben.locator(".stage--over")).to_have_count(0)
    for phone, spymaster in ((ana, True), (cleo, True), (ben, False)):
        phone.has_key(spymaster)
    expect(ben.locator(".who")).to_have_text("Ben Both teams")


def test_the_lobby_warns_of_a_team_without_guessers(evening):
    game = evening()
    for name in ("Cleo", "Dev"):
        game.party.join(name, "red")
    for screen in game.screens:
        expect(screen.locator(".team").last).to_contain_text("Nobody to guess")
    game.tv.about("Dev").press("Blue")
    expect(game.phones["red"].get_by_text("Nobody to guess")).to_have_count(0)


def test_a_guest_sits_down_on_a_borrowed_phone_and_the_lead_is_handed_on(party, device, clock):
    party.do("host", "configure", settings={"mode": "coop"})
    cleo, dev = (device().join(party.code, name, "red") for name in ("Cleo", "Dev"))
    cleo.press("Menu", "Players", "Add a guest")
    cleo.get_by_label("Name").fill("Gran")
    cleo.press("Save", "Gran", "Make spymaster of Red")
    dev.press("Lend this phone to Gran")
    dev.enter_pin("1111", "Take the seat")
    cleo.press("Dev", "Hand over the lead")
    dev.press("Start the game", "Lend this phone to Gran")
    dev.enter_pin("1111")
    dev.has_key()
    party.tokens["red"] = party.post(None, "/seats/red", {"pin": "1111"}).json()["token"]
    party.do("red", "clue", number=1)
    dev.guess(party.cards("red")[0])
    clock.advance(10)
    latecomer = device().open(f"/r/{party.code}/board")
    expect(latecomer.locator(".earlier")).to_contain_text("1 clue so far")
    latecomer.press("Menu", "Scores")
    expect(latecomer.locator(".sheet .history__by")).to_have_text("Dev")


def test_the_phone_that_opened_a_room_plays_without_a_tv(device, http):
    first = device().open()
    first.press("Start a room", "Co-op")
    party = Party(http, first.code)
    party.sit("red", "Ana")
    first.press("Start the game")
    expect(first.cards).to_have_count(25)
    party.do("red", "clue", number=1)
    first.guess(party.cards("red")[0])
    first.press("Menu", "This device", "Join as a player")
    first.get_by_label("Your name").fill("Ben")
    first.press("I’m in")
    expect(first.locator(".who")).to_contain_text("Ben")
    first.press("Menu", "End this game", "Yes, do it", "Class", "Done")
    expect(first.locator(".house-rules")).to_contain_text("Supervised")
    until(lambda: party.view()["lead"])


def test_a_class_points_and_its_teacher_guesses_and_undoes_alone(evening, device):
    game = evening()
    party, tv = game.party, game.tv
    party.do("host", "configure", settings={"supervised": True})
    tv.press("Settings")
    expect(tv.get_by_role("switch", name="Supervised")).to_be_checked()
    tv.press("Done")
    expect(game.phones["red"].button("Settings")).to_have_count(0)
    team = game.start().party.turn
    pupil = device().join(game.code, "Cleo", team)
    party.join("Dev", team)
    party.do(team, "clue", number=1)
    card = party.cards("assassin")[0]
    party.do("Dev", "point", card=card)
    pupil.cards.nth(card).click()
    expect(tv.locator(".card__pointers b")).to_have_text("2")
    expect(pupil.locator(".confirm")).to_have_count(0)
    tv.guess(card)
    tv.undo()
    expect(tv.locator(".card--covered")).to_have_count(0)


def test_a_lead_whose_phone_is_gone_is_asked_for(party, device, clock):
    party.do("host", "lead", player=party.join("Gone", "red")["id"])
    cleo = device().join(party.code, "Cleo", "red")
    cleo.press("Menu", "Players", "Ask to lead")
    cleo.sees("Cleo asks to lead the table:")
    clock.advance(30)
    expect(cleo.button("Settings")).to_be_visible()


def test_a_mistyped_address_is_a_page_and_the_code_sheet_is_ready_to_type(party, device):
    phone = device().open("/room")
    phone.sees("There is nothing at that address")
    phone.press("Enter a room code")
    phone.keyboard.type(party.code)
    phone.keyboard.press("Enter")
    expect(phone.get_by_label("Your name")).to_be_visible()


def test_an_iphones_curly_apostrophe_spells_the_same_name(party, device):
    party.join("D'Arcy", "red")
    phone = device().open(f"/r/{party.code}")
    phone.get_by_label("Your name").fill("d’arcy")
    phone.press("I’m in")
    phone.sees("Is that you?")


def test_a_join_that_never_arrived_does_not_list_a_guest_twice(party, device):
    phone = device().open(f"/r/{party.code}")
    phone.route("**/players", lambda route: route.abort(), times=1)
    phone.get_by_label("Your name").fill("Sam")
    phone.press("I’m in")
    phone.sees("The server did not answer")
    party.do("host", "add_guest", name="Sam", team="red")
    phone.press("I’m in", "Yes, that’s me")
    expect(phone.locator(".me")).to_have_text("Sam")
    assert names(party) == ["Sam"]


def test_whoever_has_gone_home_is_back_only_when_they_tap(party, device, server):
    cleo = device().join(party.code, "Cleo")
    party.do("host", "send_home", player=party.view()["lead"])
    expect(cleo.reload() and cleo.button("I’m back")).to_be_visible()
    server.run(server.service.see_open_screens())
    assert names(party) == []
    cleo.press("I’m back")
    expect(cleo.locator(".me")).to_have_text("Cleo")

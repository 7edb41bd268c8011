"""Seats changing hands, as every screen sees it."""

from playwright.sync_api import expect

from tests.support.party import PINS, Party, other
from tests.support.screens import TV, show
from tests.support.waiting import until


def test_the_pin_alone_moves_a_spymaster_to_a_new_phone_for_the_whole_evening(evening, device):
    game = evening().start()
    old, new = game.phones["red"], device().open(f"/r/{game.code}/spymaster?seat=red")
    new.enter_pin("0000")
    new.sees("That is not this seat’s PIN")
    new.enter_pin(PINS["red"])
    new.has_key()
    game.tv.sees("Ana has the key for Red on another device")
    old.sees("Ana now plays on another phone")
    expect(old.cards).to_have_count(0)

    new.press("Menu", "End this game", "Yes, do it")
    new.press("Menu", "This device", "Leave the seat", "Yes, do it")
    expect(new.locator(".team .me")).to_have_text("Ana")
    assert [player["name"] for player in game.party.view()["players"]] == ["Ana", "Ben"]


def test_a_phone_that_slept_while_its_seat_changed_hands_is_an_operatives_and_is_told_why(party, device):
    ana = device().sit(party.code, "Ana", "red")
    address = ana.url
    party.start()
    ana.goto("about:blank")
    party.do("host", "empty_seat", team="red")
    party.sit("red", "Cleo")
    ana.goto(address)
    ana.sees("Cleo is now the spymaster of Red, so you are an operative again")
    ana.sees("You have seen the key")
    ana.has_key(False)
    expect(ana.get_by_role("textbox")).to_have_count(0)


def test_a_seat_opened_on_an_operatives_phone_gives_the_phone_back(evening, device):
    game = evening().start()
    team = game.party.turn
    holder = {"red": "Ana", "blue": "Ben"}[team]
    game.party.join("Dev", team)
    cleo = device().join(game.code, "Cleo", other(team))
    before = game.party.view()["players"]
    cleo.about(holder).press(f"Lend this phone to {holder}")
    cleo.enter_pin(PINS[team])
    cleo.has_key()
    game.tv.sees(f"{holder}’s key is open on Cleo’s phone")
    cleo.give_clue(None, 1)
    expect(cleo.locator(".who")).to_have_text(f"Cleo {other(team).title()}")
    cleo.has_key(False)
    assert game.party.view()["players"] == before
    assert not {"pin", "seats", "desk"} & set(cleo.membership)

    game.phones[team].press("Open the key")
    game.phones[team].enter_pin(PINS[team])
    game.phones[team].has_key()


def test_the_second_to_take_a_free_seat_is_told_who_was_first(party, device):
    phone = device().open(f"/r/{party.code}/spymaster?seat=blue")
    phone.get_by_label("Your name").fill("Cleo")
    party.sit("blue", "Ben")
    phone.sees("Ben got to this seat first")
    expect(phone.get_by_role("textbox")).to_have_count(0)


def test_back_a_reload_and_every_address_lead_a_spymaster_to_the_key(party, device):
    phone = device().sit(party.code, "Ana", "red")
    party.start()
    phone.has_key()
    phone.go_back()
    phone.has_key()
    for path in ("", "/board", "/board?player", "/board?watch", "/spymaster?seat=blue"):
        phone.open(f"/r/{party.code}{path}").has_key()
        phone.wait_for_url("**/spymaster?seat=red")
    phone.open(f"/{party.code.lower()}").has_key()
    phone.open().press(f"Back to {party.code}")
    phone.has_key()


def test_a_tv_never_shows_the_key_of_a_seat_taken_in_another_tab(party, device):
    party.start()
    stored = {"host": party.tokens["host"], "seats": {"red": party.tokens["red"]}}
    show(device(TV), party.code, "/board", **stored).has_key(False)


def test_any_player_frees_an_abandoned_seat_in_thirty_seconds(evening, device, clock):
    game = evening(timer={"seconds": 600}).start()
    team = game.party.turn
    holder, name = {"red": "Ana", "blue": "Ben"}[team], team.title()
    cleo = device().join(game.code, "Cleo", team)
    cleo.about(holder).press("Ask to empty")
    expect(cleo.get_by_role("dialog")).to_have_count(0)
    for screen in (*game.screens, cleo):
        expect(screen.locator(".request")).to_contain_text(f"Cleo asks to empty the seat of {name}:")
    game.phones[team].press("Refuse")
    cleo.sees(f"The seat of {name} stays as it is")

    cleo.about(holder).press("Ask to empty", "Take it back")
    game.tv.sees("That request has been taken back")

    cleo.about(holder).press("Ask to empty")
    expect(cleo.locator(".request")).to_be_visible()
    clock.advance(30)
    game.phones[team].sees("Your seat is free again")
    game.all_see(f"{name} needs a spymaster")
    cleo.press("Take the seat")
    cleo.has_key()
    game.tv.sees(f"Cleo gives the clues for {name}")


def test_a_pins_error_goes_with_its_lock_and_with_its_seat(party, device, clock):
    party.start()
    for _ in range(4):
        party.post(None, "/seats/red", {"pin": "0000"})
    phone = device().open(f"/r/{party.code}/spymaster?seat=red")
    fault = phone.locator("form .fault")
    phone.enter_pin("0000")
    expect(fault).to_contain_text("Wait 30 s")
    clock.advance(30)
    party.join("Somebody", "red")
    expect(fault).to_be_empty()
    phone.press("Other seat")
    phone.enter_pin("0000")
    expect(fault).to_contain_text("4 more tries")
    party.do("host", "empty_seat", team="blue")
    expect(fault).to_be_empty()


def test_the_table_sets_a_pin_shuffles_removes_and_closes(evening, device):
    game = evening()
    phone = game.phones["red"]
    cleo = device().join(game.code, "Cleo", "red")
    game.party.join("Dev", "red")
    phone.press("Menu", "Players", "Shuffle the teams")
    game.tv.sees("New teams!")
    expect(game.tv.locator(".team").last.get_by_role("listitem")).to_have_count(1)

    phone.press("Cleo", "Remove", "Yes, do it")
    cleo.sees("The table has removed you from this room")

    phone.press("Ben", "Empty seat", "Yes, do it", "Free seat")
    phone.enter_pin("8642", "Save")
    game.tv.sees("The seat of Blue has a PIN now")
    expect(phone.get_by_role("dialog")).to_have_count(2)
    phone.press("Close", "The room")
    phone.get_by_role("switch", name="Close the room").click()
    game.tv.sees("so the door is closed")

    expect(cleo.button("Knock")).to_be_visible()
    cleo.open(f"/r/{game.code}/spymaster?seat=blue")
    cleo.enter_pin("8642", "Take the seat")
    game.tv.sees("Cleo gives the clues for Blue")
    cleo.press("Menu", "This device", "Move to another phone")
    cleo.sees(f"enter your PIN: {cleo.membership['pin']}")
    assert cleo.membership["pin"] != "8642"


def one_device(device, http, **settings):
    party = Party(http, **settings)
    for team in PINS:
        party.post("host", f"/seats/{team}", {"name": team.upper(), "pin": PINS[team], "pass_and_play": True})
    party.do("host", "start")
    return party, show(device(), party.code, "/board", host=party.tokens["host"], passAndPlay=True)


def test_a_guesser_on_the_one_device_cannot_get_at_the_running_key(device, http):
    party, tablet = one_device(device, http)
    tablet.about("RED").sees("only a spymaster can empty a seat")
    expect(tablet.button("Empty seat").or_(tablet.button("Remove"))).to_have_count(0)
    tablet.close_sheets()
    tablet.press("Menu", "End this game", "Yes, do it")
    tablet.sees("Start the game")
    for team in PINS:
        party.do("host", "empty_seat", team=team)
    party.do("host", "add_guest", name="Cleo")
    party.do("host", "add_guest", name="Dev")
    for team, name in (("red", "Ana"), ("blue", "ana")):
        tablet.open(f"/r/{party.code}/spymaster?seat={team}").get_by_label("Your name").fill(name)
        tablet.enter_pin("1111", "Take the seat")
        until(lambda: party.view()["seats"]["red"]["player"])
    tablet.sees("Ana holds a spymaster’s seat")
    assert party.view()["game"] is None


def test_the_eye_back_and_the_clock_each_put_the_key_of_the_one_device_behind_its_pin(device, http, clock):
    party, tablet = one_device(device, http, timer={"seconds": 60})
    for hide in (lambda: tablet.press("Hide the key"), tablet.go_back, lambda: clock.advance(60)):
        tablet.press("Spymaster")
        tablet.enter_pin(PINS[party.turn])
        tablet.has_key()
        tablet.sees("looked at the key")
        hide()
        expect(tablet.button("Spymaster")).to_be_visible()
        tablet.has_key(False)
        expect(tablet.button("Look at the key")).to_have_count(0)


def test_a_phone_makes_its_pin_and_its_owner_can_read_and_change_it(party, device):
    ana = device().sit(party.code, "Ana", "red")
    made = ana.membership["pin"]
    assert len(made) == 6
    ana.press("Menu", "This device", "Move to another phone")
    ana.sees(made)
    ana.enter_pin("4711", "Save")
    expect(ana.get_by_role("textbox")).to_have_count(0)
    party.start()
    assert party.post(None, "/seats/red", {"pin": made}).status_code == 401
    new = device().open(f"/r/{party.code}/spymaster?seat=red")
    new.enter_pin("4711")
    new.has_key()


def test_the_one_device_offers_undo_behind_each_pin(device, http):
    party, tablet = one_device(device, http)
    tablet.press("Spymaster")
    tablet.enter_pin(PINS[party.turn])
    tablet.give_clue(None, 1)
    tablet.guess(0)
    for team in PINS:
        tablet.undo()
        tablet.enter_pin(PINS[team], "Undo the last move")
        expect(tablet.cards).to_have_count(25)
    expect(tablet.locator(".card--covered")).to_have_count(0)

"""Seats changing hands, as every screen sees it."""

from playwright.sync_api import expect

from tests.support.party import PINS


def test_the_pin_alone_moves_a_seat_and_signs_the_old_phone_out(evening, device):
    game = evening().start()
    new = device().open(f"/r/{game.code}/spymaster?seat=red")
    new.enter_pin("0000")
    new.sees("That is not this seat’s PIN")
    new.enter_pin(PINS["red"])
    expect(new.locator(".card--known")).to_have_count(25)
    game.tv.sees("Ana opened the seat of Red on another device")
    game.phones["red"].sees("Your seat was opened on another device")
    expect(game.phones["red"].cards).to_have_count(0)


def test_any_player_frees_an_abandoned_seat_in_thirty_seconds(evening, device, clock):
    game = evening().start()
    cleo = device().join(game.code, "Cleo", "Join Red")
    cleo.press("Menu", "Players")
    ask = cleo.get_by_role("listitem").filter(has_text="Ana").get_by_role("button", name="Ask to empty")
    ask.click()
    game.all_see("Cleo asks to empty the seat of Red:")
    game.phones["red"].press("Refuse")
    game.tv.sees("The seat of Red stays as it is")

    ask.click()
    game.tv.sees("Cleo asks to empty the seat of Red:")
    clock.advance(30)
    game.phones["red"].sees("Your seat has been emptied")
    cleo.reload()
    cleo.press("Take the seat")
    cleo.enter_pin("4321", "Take the seat")
    expect(cleo.locator(".card--known")).to_have_count(25)
    game.tv.sees("Cleo is now the spymaster of Red")


def test_new_spymasters_suggests_whoever_has_not_had_a_turn(evening, device):
    game = evening()
    for name in ("Cleo", "Dev"):
        game.party.join(name, "red")
    game.start().phones["blue"].press("Menu", "End this game", "New spymasters")
    game.tv.sees("Next: Cleo?")
    game.phones["red"].sees("Your seat has been emptied")
    expect(game.phones["red"].button("Red spymaster")).to_contain_text("Free seat")


def test_the_table_sets_a_pin_shuffles_removes_and_closes(evening, device):
    game = evening()
    phone = game.phones["red"]
    cleo = device().join(game.code, "Cleo", "Join Red")
    game.party.join("Dev", "red")
    phone.press("Menu", "Players", "Shuffle the teams")
    game.tv.sees("The teams were shuffled")
    expect(game.tv.locator(".team").last.get_by_role("listitem")).to_have_count(1)

    phone.locator(".people li", has_text="Cleo").get_by_role("button", name="Remove").click()
    phone.press("Yes, do it")
    cleo.sees(f"You are no longer in room {game.code}")

    phone.press("Empty seat", "Yes, do it", "Set a PIN")
    phone.enter_pin("8642", "Save")
    game.tv.sees("The table set a PIN for the seat of Blue")
    phone.press("Close")
    phone.get_by_role("switch", name="Close the room").click()
    game.tv.sees("The room is closed to new players")

    cleo.press("Join again", "Join Red")
    cleo.sees("Ask a spymaster to open it")
    cleo.press("Blue spymaster")
    cleo.enter_pin("8642", "Take the seat")
    game.tv.sees("Cleo is now the spymaster of Blue")

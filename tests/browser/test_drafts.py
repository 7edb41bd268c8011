"""A clue that is being written belongs to its turn, and keeps what its giver chose."""

from playwright.sync_api import expect

from tests.support.party import other


def number(phone, name):
    return phone.get_by_role("button", name=name, exact=True)


def draft(phone, word, cards):
    phone.get_by_label("Your clue").fill(word)
    for card in cards:
        phone.cards.nth(card).click()


def expect_empty_form(phone):
    expect(phone.get_by_label("Your clue")).to_have_value("")
    expect(phone.locator(".card--meant, .numbers [aria-pressed=true]")).to_have_count(0)


def test_a_phone_that_slept_after_its_clue_wakes_to_an_empty_form(evening):
    game = evening().start()
    party, team = game.party, game.party.turn
    phone, address = game.phones[team], game.phones[team].url
    draft(phone, "qwertz", party.cards(team)[:2])
    phone.wait_for_function("() => Object.values(localStorage).join().includes('qwertz')")
    phone.goto("about:blank")
    for side in (team, other(team)):
        party.do(side, "clue", word="qwertz", number=2)
        party.do(side, "guess", card=party.cards("bystander")[0])
    phone.goto(address)
    expect_empty_form(phone)


def test_in_coop_a_first_guess_that_misses_leaves_an_empty_form(evening):
    game = evening(mode="coop").start()
    phone = game.phones["red"]
    draft(phone, "qwertz", game.party.cards("red")[:2])
    phone.press("Give clue")
    game.tv.sees("QWERTZ 2")
    game.party.do("host", "guess", card=game.party.cards("bystander")[0])
    expect_empty_form(phone)


def test_a_number_outlives_a_reload_and_unlimited_outlives_marks(evening):
    game = evening().start()
    team = game.party.turn
    phone = game.phones[team]
    number(phone, "3").click()
    phone.wait_for_function("() => Object.values(localStorage).join().includes('\"number\":3')")
    phone.reload()
    expect(number(phone, "3")).to_have_attribute("aria-pressed", "true")
    number(phone, "Unlimited").click()
    draft(phone, "qwertz", game.party.cards(team)[:2])
    expect(phone.locator(".card--meant")).to_have_count(2)
    expect(number(phone, "Unlimited")).to_have_attribute("aria-pressed", "true")


def test_a_clue_that_was_turned_down_is_not_given(evening):
    game = evening().start()
    team = game.party.turn
    phone = game.phones[team]
    phone.give_clue("qwertz", 1, "Ask")
    game.phones[other(team)].press("Turn down")
    phone.sees("That clue was turned down")
    expect(phone.button("Give clue")).to_be_disabled()
    phone.give_clue("asdfgh", 1)
    game.tv.sees("ASDFGH 1")

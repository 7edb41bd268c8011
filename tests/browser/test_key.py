"""The key, in a room with a TV and phones."""

import io

import pytest
from PIL import Image, ImageStat
from playwright.sync_api import expect

from tests.support.party import Party
from tests.support.screens import TV, show
from tests.support.waiting import until


def test_a_guest_chooses_their_pin_before_the_deal_and_a_guesser_cannot(device, http):
    party = Party(http, mode="coop")
    tv = show(device(TV), party.code, "/board", host=party.tokens["host"])
    cleo, dev = (device().join(party.code, name) for name in ("Cleo", "Dev"))
    gran = party.do("host", "add_guest", name="Gran")["players"][-1]["id"]
    party.do("host", "offer_seat", team="red", player=gran)
    tv.press("Start the game Gran")
    tv.sees("Gran has to choose a PIN before the deal")
    cleo.press("Start the game Gran")
    cleo.choose_pins(Gran="1111")
    dev.press("Lend this phone to Gran")
    dev.enter_pin("0000")
    dev.sees("That is not this seat’s PIN")
    dev.sees("Whoever runs the table can end this game")
    dev.enter_pin("١١١١")
    dev.has_key()


def test_whoever_start_has_seated_comes_back_on_another_phone_without_a_pin(party, device):
    tv = show(device(TV), party.code, "/board", host=party.tokens["host"])
    for name in ("Ana", "Ben", "Cleo", "Dev"):
        party.join(name, None)
    party.do("host", "start", seat_next=True)
    expect(device().open(f"/r/{party.code}/spymaster?seat=red").button("I’m Ana")).to_be_visible()
    phone = device().open(f"/r/{party.code}")
    phone.get_by_label("Your name").fill("Ana")
    phone.press("I’m in", "Yes, that’s me")
    phone.sees("Asking the table to let you back as Ana")
    tv.press("Agree")
    phone.has_key()


def test_a_hidden_key_is_in_no_sheet_and_no_card_answers_a_tap(evening):
    game = evening(mode="coop", rival=True).start()
    party, phone = game.party, game.phones["red"]
    party.do("red", "clue", word="qwertz", number=2, meant=party.cards("red")[:2])
    party.do("red", "guess", card=party.cards("bystander")[0])
    word = party.view()["game"]["cards"][party.cards("red")[0]]["word"].upper()
    phone.press("Menu", "Scores")
    expect(phone.get_by_role("dialog").last).to_contain_text(word)
    phone.close_sheets()
    phone.press("Hide the key")
    expect(phone.locator(".card[aria-disabled=false]")).to_have_count(0)
    phone.press("Menu", "Scores")
    expect(phone.get_by_role("dialog").last).to_contain_text("QWERTZ")
    expect(phone.get_by_role("dialog").last).not_to_contain_text(word)
    phone.press("Close", "This device")
    expect(phone.button("Leave the seat")).to_be_visible()
    expect(phone.button("Move to another phone")).to_have_count(0)


def brightness(card):
    return ImageStat.Stat(Image.open(io.BytesIO(card.screenshot())).convert("L")).median[0]


@pytest.mark.parametrize("obeys_the_page", [True, False])
def test_a_forced_dark_mode_leaves_one_plain_assassin(evening, obeys_the_page):
    phone = evening().start().phones["red"]
    phone.emulate_media(color_scheme="dark")
    if not obeys_the_page:
        phone.evaluate("document.querySelector('meta[name=color-scheme]').remove()")
    phone.context.new_cdp_session(phone.page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    bystander = phone.locator(".card.fill--bystander").first
    until(lambda: (brightness(bystander) > 200) == obeys_the_page)
    patterns = phone.cards.evaluate_all("(all) => all.map((card) => getComputedStyle(card).backgroundImage)")
    (striped,) = [place for place, pattern in enumerate(patterns) if pattern != "none"]
    assert phone.cards.nth(striped).get_attribute("aria-label").endswith("Assassin")


def test_without_pins_a_guests_key_opens_on_the_host_although_it_is_not_passed_round(hosting):
    party, host = hosting(mode="coop", pins=False)
    party.do("host", "add_guest", name="Gran")
    host.press("Start the game", "Spymaster", "Open the key")
    host.button("Hold to see the key").dispatch_event("click")
    host.has_key()

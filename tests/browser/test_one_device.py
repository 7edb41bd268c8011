"""A whole table on one tablet."""

import pytest
from playwright.sync_api import expect

from spyroom.service.expiry import DAY
from tests.support.inspection import resize
from tests.support.party import Party
from tests.support.screens import TV
from tests.support.waiting import until

TABLET = (1024, 768)
PINS = {"Mum": "1111", "Dad": "2222", "Kim": "3333", "Lou": "4444"}


@pytest.fixture
def tablet(device):
    tablet = device(TABLET).open()
    tablet.press("Play on one device")
    tablet.get_by_label("Who is playing?").fill("Mum Dad Kim Lou")
    expect(tablet.locator(".understood li")).to_have_text(list(PINS))
    tablet.press("That’s us")
    return tablet


def deal(tablet, button, *givers):
    tablet.press(f"{button} {' and '.join(givers)} give the clues")
    tablet.choose_pins(**{name: PINS[name] for name in givers})


def open_key(tablet, pins=PINS):
    tablet.press("Spymaster")
    whose = tablet.get_by_text("Pass the device to").inner_text()
    tablet.enter_pin(next(pin for name, pin in pins.items() if name in whose))
    tablet.has_key()


def lose(tablet):
    open_key(tablet)
    assassin = [card.get_attribute("aria-label").endswith("Assassin") for card in tablet.cards.all()].index(
        True
    )
    tablet.give_clue(None, 1)
    tablet.has_key(False)
    tablet.guess(assassin)
    expect(tablet.locator(".after-game")).to_be_visible()


def standings(tablet, http):
    party = Party(http, tablet.code)
    party.tokens["host"] = tablet.membership["host"]
    return {each["name"]: each["games"] for each in party.get("host", "/evenings").json()["all_time"]}


def test_two_games_and_a_week_later_a_third_with_the_storage_wiped(tablet, device, http, clock):
    deal(tablet, "Start the game", "Mum", "Dad")
    for _ in range(2):
        tablet.press("Spymaster", "Other seat")
        tablet.enter_pin("0000")
        tablet.sees("That is not this seat’s PIN")
        tablet.press("Back")
    lose(tablet)
    deal(tablet, "Play again", "Kim", "Lou")
    lose(tablet)
    code = tablet.code
    tablet.close()

    clock.advance(7 * DAY)
    computer = device(TV).open(f"/#owner={device.server.owners_ticket()}")
    computer.press("All rooms", f"Room {code}")
    tablet = device(TABLET).open(f"/r/{code}")
    tablet.press("Play on one device")
    tablet.sees("choose “Let in as another host”")
    computer.press("Who is")
    computer.get_by_role("button", name="Let in", exact=True).click()
    tablet.sees("let in only to watch")
    tablet.press("Play on one device")
    computer.press("Who is", "Let in as another host")
    expect(tablet.locator(".understood li")).to_have_text(list(PINS))
    tablet.press("That’s us")
    deal(tablet, "Start the game", "Mum", "Dad")
    lose(tablet)
    assert standings(tablet, http) == dict.fromkeys(PINS, 3)


@pytest.mark.parametrize("finished", [True, False])
def test_the_next_day_all_four_play_on(tablet, http, clock, finished):
    deal(tablet, "Start the game", "Mum", "Dad")
    if finished:
        lose(tablet)
    address = tablet.url
    tablet.goto("about:blank")
    clock.advance(DAY)
    tablet.goto(address)
    if finished:
        expect(tablet.locator(".understood li")).to_have_text(list(PINS))
        tablet.press("That’s us")
        deal(tablet, "Start the game", "Kim", "Lou")
    lose(tablet)
    assert standings(tablet, http) == dict.fromkeys(PINS, 1 + finished)


def test_at_a_new_address_the_owner_goes_on_with_the_game(tablet, device):
    deal(tablet, "Start the game", "Mum", "Dad")
    moved = device(TABLET).open(f"/#owner={device.server.owners_ticket()}")
    moved.press("All rooms", f"Room {tablet.code}", "Menu", "This device")
    moved.get_by_role("switch", name="Play on one device").click()
    moved.close_sheets()
    lose(moved)


@pytest.mark.parametrize(
    "way", [("Menu", "End this game", "Yes, do it"), ("Spymaster", "Forgotten your PIN?", "Yes, do it")]
)
def test_a_forgotten_pin_is_chosen_again_once_the_game_is_ended(tablet, way):
    deal(tablet, "Start the game", "Mum", "Dad")
    tablet.press(*way, "Start the game Mum and Dad")
    tablet.choose_pins(Mum="١٣٥٧", Dad="２４６８")
    open_key(tablet, {"Mum": "1357", "Dad": "2468"})


def test_without_pins_the_key_shows_only_while_it_is_held(tablet, http):
    tablet.press("Start the game", "Play without PINs", "Spymaster")
    expect(tablet.get_by_role("textbox")).to_have_count(0)
    tablet.press("Open the key")
    hold = tablet.button("Hold to see the key")
    for size in ((320, 568), (568, 270), (960, 476), TABLET):
        resize(tablet, size)
        expect(hold).to_be_in_viewport(ratio=0.99)
    hold.hover()
    tablet.has_key(False)
    for press, release in (
        (tablet.mouse.down, tablet.mouse.up),
        (lambda: tablet.keyboard.down(" "), lambda: tablet.keyboard.up(" ")),
        (lambda: tablet.keyboard.down("Enter"), lambda: tablet.keyboard.up("Enter")),
        (lambda: hold.dispatch_event("click"),) * 2,
    ):
        press()
        tablet.has_key()
        release()
        tablet.has_key(False)
    tablet.give_clue(None, 1)
    # The seat's own menu would go with the seat.
    expect(tablet.locator(".guess-bar")).to_be_visible()
    tablet.sees("looked at the key")
    tablet.press("Menu", "End this game", "Yes, do it")
    expect(tablet.locator(".house-rules")).to_contain_text("No PINs")
    tablet.press("Settings")
    tablet.get_by_role("switch", name="Play without PINs").click()
    until(lambda: Party(http, tablet.code).view()["settings"]["pins"])

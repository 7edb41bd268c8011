"""A parent, two small children and one tablet."""

import pytest
from playwright.sync_api import expect

from tests.support.inspection import resize
from tests.support.party import Party
from tests.support.waiting import until

TABLET = (1024, 768)
LISTENING = """
    window.notes = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (...at) { notes++; start.apply(this, at); };
"""
# What takes over the screen is gone again before a slow machine could look.
WATCHING = """
    window.moments = [];
    new MutationObserver(() => {
        for (const each of document.querySelectorAll(".moment:not([data-seen])")) {
            each.dataset.seen = "";
            const names = [...each.querySelectorAll("li")].map((person) => person.textContent.trim());
            moments.push([names, each.querySelectorAll(".cue__card, .found img").length]);
        }
    }).observe(document, {subtree: true, childList: true});
"""


@pytest.fixture
def tablet(device):
    tablet = device(TABLET)
    tablet.add_init_script(LISTENING + WATCHING)
    tablet.open().press("Play on one device")
    tablet.get_by_label("Who is playing?").fill("Mum Kim Lou")
    return tablet


def shown(tablet, names, cards):
    until(lambda: tablet.evaluate("moments.slice(-1)[0]") == [names, cards])


def test_three_taps_start_a_game_together_that_pictures_and_sounds_lead_to_a_win(tablet):
    tablet.press("That’s us", "Family", "Play together")
    expect(tablet.locator(".card--picture")).to_have_count(16)
    shown(tablet, ["Mum"], 0)

    def press_picture(icon):
        tablet.locator(f"button:has(.icon--{icon})").click()

    press_picture("key")
    expect(tablet.locator(".curtain .face")).to_be_visible()
    press_picture("key")
    expect(tablet.locator(".hold")).to_be_visible()
    expect(tablet.get_by_role("textbox")).to_have_count(0)
    for size in ((320, 568), (568, 270), (960, 476), (1920, 1080), TABLET):
        resize(tablet, size)
        for part in (".band", ".hold", "button:has(.icon--speak)"):
            expect(tablet.locator(part)).to_be_in_viewport(ratio=0.99)
    tablet.locator(".hold").hover()
    tablet.mouse.down()
    tablet.has_key()
    ours = [
        at for at, card in enumerate(tablet.cards.all()) if "Red agent" in card.get_attribute("aria-label")
    ]
    tablet.mouse.up()
    tablet.press("6")
    heard = tablet.evaluate("notes")
    press_picture("speak")
    shown(tablet, ["Kim", "Lou"], 6)
    assert tablet.evaluate("notes") > heard

    for found, card in enumerate(ours, 1):
        tablet.cards.nth(card).click()
        press_picture("tick")
        expect(tablet.locator(".card--covered")).to_have_count(found)
    shown(tablet, ["Mum", "Kim", "Lou"], 6)
    tablet.locator(".button--primary:has(.icon--again)").click()
    shown(tablet, ["Kim"], 0)


def test_a_look_at_family_changes_nothing_and_it_can_keep_its_pins_and_teams(tablet, http):
    party = Party(http, tablet.code)
    before = party.view()["settings"]
    tablet.press("That’s us", "Family", "Close", "Family")
    assert party.view()["settings"] == before
    tablet.get_by_role("switch", name="Play without PINs").click()
    tablet.press("Play in two teams")
    tablet.choose_pins(Mum="1111", Kim="2222")
    expect(tablet.locator(".card--picture")).to_have_count(16)
    assert (party.view()["settings"]["mode"], party.view()["settings"]["pins"]) == ("classic", True)

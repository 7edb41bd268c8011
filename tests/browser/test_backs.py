"""From a list with two sides to cards that show their backs."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.editor import choose, editor, lists, switch
from tests.support.party import Party
from tests.support.screens import TV, show
from tests.support.waiting import until
from tests.words.reader.samples import GERMAN, SINGLE, each

BACKS = dict(zip(GERMAN[:25], SINGLE, strict=False))


def two_sides(count):
    return f"German,English\n{each('{german},{word}', SINGLE[:count])}".encode()


def own_list(party):
    return party.get("host", "/words").json()


def playing(http, device, **settings):
    """A guesser's phone and the TV, after the first clue."""
    party = Party(http, words=list(BACKS), backs=BACKS, **settings)
    player = party.join("Cleo", "both")
    party.start().do(party.turn, "clue", number=2)
    phone = show(
        device(has_touch=True),
        party.code,
        "/board?player",
        player={"id": player["id"], "token": party.tokens["Cleo"]},
    )
    tv = show(device(TV), party.code, "/board", host=party.tokens["host"])
    return party, phone, tv, [BACKS[card["word"]] for card in party.view()["game"]["cards"]]


def test_two_sides_are_chosen_swapped_corrected_downloaded_and_read_again(hosting):
    party, phone = hosting()
    choose(editor(phone), "unit.csv", two_sides(3))
    phone.press("English on the front")
    lists(phone, ["otter Fischotter", "lantern Laterne", "pebble Kiesel"])
    phone.press("German on the front", "Kiesel")
    phone.get_by_label("Its back says").fill("pebble, " * 16)
    phone.sees("A back holds 120 characters")
    phone.get_by_label("Its back says").fill("pebble, gravel")
    phone.press("Keep it", "Save or download")
    with phone.expect_download() as download:
        phone.press("Download")
    phone.press("Save the list", "Mix with banks")
    phone.sees("3 of your own")
    backs = {"Fischotter": "otter", "Laterne": "lantern", "Kiesel": "pebble, gravel"}
    assert own_list(party)["backs"] == party.get("host", "/lists").json()["lists"][0]["backs"] == backs

    other = editor(hosting()[1])
    choose(other, "unit.txt", download.value.path().read_bytes())
    lists(other, map(" ".join, backs.items()))


def test_corrections_change_sides_with_their_cards_and_so_does_a_list_in_use(hosting):
    party, phone = hosting()
    choose(editor(phone), "unit.csv", two_sides(3))
    phone.press("German on the front", "Kiesel", "Remove it", "Laterne")
    phone.get_by_label("Its back says").fill("otter")
    phone.press("Keep it", "English on the front")
    lists(phone, ["otter Fischotter, Laterne"])
    phone.get_by_role("button", name="otter Fischotter, Laterne").click()
    phone.press("Remove it")
    lists(phone, [])
    phone.get_by_role("button", name="otter Fischotter", exact=True).click()
    phone.get_by_role("button", name="lantern Laterne").click()
    phone.press("lantern")
    phone.get_by_label("The card says").fill("otter")
    phone.press("Keep it")
    phone.press("German on the front")
    lists(phone, ["Fischotter otter", "Laterne otter"])
    phone.press("Mix with banks", "Edit your own words", "Swap fronts and backs", "Mix with banks")
    phone.sees("1 of your own")
    assert own_list(party)["backs"] == {"otter": "Fischotter, Laterne"}


def test_a_short_list_gets_the_board_that_fits_and_filler_in_its_language(hosting):
    party, phone = hosting()
    choose(editor(phone), "unit.csv", two_sides(21))
    phone.press("German on the front")
    phone.sees("On a board of 20 cards")
    phone.press("Use only these")
    phone.sees("Every card is one of your own")
    assert party.view()["settings"]["board"] == "5x4"
    phone.press("Edit your own words")
    phone.sees("The rest is in German")
    phone.press("Mix with banks")
    phone.sees("5 from the banks")
    settings = party.view()["settings"]
    assert (settings["board"], settings["banks"], len(own_list(party)["backs"])) == ("5x5", ["german"], 21)


def test_a_tap_on_mix_waits_for_the_language_of_the_list(hosting):
    party, phone = hosting()
    held = []
    phone.route(re.compile("language=true"), lambda route: held.append(route))
    choose(editor(phone), "unit.csv", two_sides(21))
    phone.press("German on the front", "Mix with banks")
    until(lambda: phone.button("Mix with banks").is_enabled() and held)
    assert own_list(party)["words"] == []
    held[-1].continue_()
    phone.sees("5 from the banks")
    assert party.view()["settings"]["banks"] == ["german"]


def test_holding_a_card_shows_its_back_on_that_phone_and_selects_nothing(http, device):
    party, phone, tv, backs = playing(http, device)
    card = phone.locator(".card").nth(7)
    card.hover()
    phone.mouse.down()
    expect(phone.locator(".peek b")).to_have_text(backs[7])
    expect(tv.locator(".card--backed")).to_have_count(25)
    expect(tv.locator(".peek")).to_have_count(0)
    phone.mouse.up()
    expect(phone.locator(".peek b")).to_have_count(0)
    expect(card).to_have_attribute("aria-pressed", "false")
    card.dispatch_event("touchstart")
    expect(phone.locator(".peek b")).to_have_text(backs[7])
    card.dispatch_event("touchend")
    expect(phone.locator(".peek b")).to_have_count(0)
    assert party.view()["players"][0]["pointing"] is None
    card.click()
    expect(card).to_have_attribute("aria-pressed", "true")


def test_a_keyboard_and_a_screen_reader_reach_a_back(http, device):
    _, phone, _, backs = playing(http, device)
    expect(phone.locator(".card").nth(1)).to_have_accessible_description(f"On its back: {backs[1]}")
    phone.locator(".card").first.focus()
    phone.keyboard.press("Tab")
    expect(phone.locator(".peek b")).to_have_text(backs[1])
    phone.keyboard.press("Escape")
    expect(phone.locator(".peek b")).to_have_count(0)


def test_without_peeking_only_a_covered_card_shows_its_back_and_to_all(http, device):
    party, phone, tv, backs = playing(http, device, peek=False)
    place = party.cards(party.turn, party.turn)[0]
    party.do("host", "guess", card=place)
    for screen in (phone, tv):
        expect(screen.locator(".card__back")).to_have_text([backs[place]])
        expect(screen.locator(".card--backed")).to_have_count(0)


@pytest.mark.parametrize(
    ("pasted", "cards"),
    [
        ("; ".join(GERMAN[:10]), GERMAN[:10]),
        ("Hej - Hello\nTack - Thanks\nHund - Dog, hound", ["Hej Hello", "Tack Thanks", "Hund Dog, hound"]),
    ],
)
def test_a_paste_with_a_sign_gets_the_question(hosting, pasted, cards):
    phone = editor(hosting()[1])
    phone.get_by_label("Type or paste a list").fill(pasted)
    phone.sees("How is the list written?")
    expect(phone.button("Mix with banks")).to_have_count(0)
    phone.press("Split at")
    lists(phone, cards)


@pytest.mark.parametrize("in_use", [[], ["otter", "kite"]])
def test_a_word_that_is_removed_and_typed_again_is_back(hosting, in_use):
    phone = hosting(words=in_use, banks=["classic"])[1]
    field = editor(phone, "Edit your own words" if in_use else "Your own words").locator("textarea")
    typed = "" if in_use else "otter, kite, "
    field.fill(typed)
    lists(phone, ["otter", "kite"])
    phone.press("otter", "Remove it")
    field.fill(f"{typed}otterhound")
    lists(phone, ["kite", "otterhound"])
    field.fill(f"{typed}otter")
    lists(phone, ["kite", "otter"])
    expect(phone.locator(".entry--out")).to_have_count(0)
    phone.press("otter", "Remove it")
    lists(phone, ["kite"])


def test_two_devices_that_each_choose_a_column_make_one_list(hosting, device):
    party, first = hosting()
    second = show(device(), party.code, "/board", host=party.tokens["host"])
    for screen, column, words in ((first, "German", GERMAN), (second, "English", SINGLE)):
        choose(editor(screen), "unit.csv", two_sides(10))
        screen.get_by_role("button", name=column, exact=True).click()
        lists(screen, words[:10])
    first.press("Mix with banks")
    expect(second.get_by_role("switch", name="Keep their words too (10)")).not_to_be_checked()
    lists(second, SINGLE[:10])
    switch(second, "Keep their words too")
    lists(second, SINGLE[:10] + GERMAN[:10])


def test_a_rooms_list_that_a_wiped_phone_uses_is_on_its_shelf_in_the_next_room(hosting, http):
    party, phone = hosting()
    party.do("host", "save_list", name="Unit 3", words=list(BACKS), backs=BACKS)
    editor(phone).press("Saved lists", "Unit 3", "Use only these")
    phone.sees("Every card is one of your own")
    second = Party(http)
    editor(show(phone, second.code, "/board", host=second.tokens["host"]))
    phone.press("Saved lists", "Unit 3", "Use only these")
    phone.sees("Every card is one of your own")
    assert own_list(second)["backs"] == BACKS

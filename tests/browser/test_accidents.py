"""Stray taps, reloads and lost connections change nothing that was not meant."""

import re

from playwright.sync_api import expect

from tests.support.party import other
from tests.support.screens import show


def selected(screen):
    return screen.locator(".card[aria-pressed=true]")


def test_an_undo_names_its_move_stops_the_clock_and_leaves_nothing_selected(evening, device):
    game = evening(timer={"seconds": 600}).start()
    party, team = game.party, game.party.turn
    cleo = device().join(game.code, "Cleo", "both")
    party.do(team, "clue", number=2)
    card = party.cards(team)[0]
    word = party.view()["game"]["cards"][card]["word"].upper()
    cleo.guess(card)
    game.phones[team].undo()
    game.all_see(f"asks to undo the guess {word}")
    assert party.view()["clock"]["deadline"] is None
    game.phones[other(team)].press("Agree")
    expect(cleo.locator(".card--covered")).to_have_count(0)
    expect(cleo.button("Select a card")).to_be_visible()
    expect(selected(cleo)).to_have_count(0)


def test_a_withdrawn_clue_is_crossed_out_on_a_phone(party, device, clock):
    team = party.start().turn
    party.do(team, "clue", word="qwertz", number=1)
    party.do(team, "withdraw")
    clock.advance(10)
    phone = device().open(f"/r/{party.code}/board")
    expect(phone.locator(".earlier > span")).to_have_css("text-decoration-line", "line-through")


def test_a_card_chosen_offline_is_the_one_that_every_screen_shows_afterwards(evening, device, server):
    game = evening().start()
    game.party.do(game.party.turn, "clue", word="qwertz", number=1)
    cleo = device().join(game.code, "Cleo", "both")
    cleo.cards.nth(3).click()
    expect(game.tv.cards.nth(3)).to_have_class(re.compile("card--pointed"))
    server.stop()
    cleo.sees("Connection lost")
    band, trouble = (cleo.locator(part).bounding_box() for part in (".band", ".news__fresh--trouble"))
    assert trouble["y"] >= band["y"] + band["height"]
    cleo.cards.nth(7).click()
    server.start()
    expect(game.tv.cards.nth(7)).to_have_class(re.compile("card--pointed"))
    expect(game.tv.locator(".card--pointed")).to_have_count(1)


def test_a_reload_keeps_a_half_typed_clue_and_a_hidden_key(evening):
    game = evening().start()
    phone = game.phones[game.party.turn]
    phone.reload()
    phone.has_key()
    phone.get_by_label("Your clue").fill("qwer")
    phone.press("Hide the key")
    phone.wait_for_function("() => Object.values(localStorage).join().includes('\"hidden\":true')")
    phone.reload()
    expect(phone.get_by_label("Your clue")).to_have_value("qwer")
    phone.has_key(False)


def test_a_number_gives_no_clue_and_a_double_tap_arms_no_card(evening):
    game = evening().start()
    phone = game.phones[game.party.turn]
    phone.get_by_role("button", name="2", exact=True).click()
    phone.get_by_label("Your clue").fill("qwertz")
    button = phone.button("Give clue").bounding_box()
    phone.clock.install()
    phone.clock.pause_at(phone.evaluate("Date.now() / 1000 + 1"))
    phone.press("Give clue")
    game.tv.sees("QWERTZ 2")
    expect(phone.locator(".guess-bar")).to_be_visible()
    point = (button["x"] + button["width"] / 2, button["y"] + button["height"] / 2)
    cards = phone.locator(".grid").bounding_box()
    assert point[1] < cards["y"] + cards["height"]
    phone.mouse.click(*point)
    expect(selected(phone)).to_have_count(0)


def test_a_clue_that_the_referee_passes_can_be_asked_about(evening):
    game = evening().start()
    team = game.party.turn
    game.phones[team].give_clue("qwertz", 1, "Ask")
    game.phones[other(team)].sees("The referee says: This clue is fine.")


def test_the_clock_takes_any_time_and_the_help_knows_the_house_rules(evening):
    game = evening()
    phone = game.phones["red"]
    phone.press("Settings", "Clock", "Other…")
    phone.get_by_label("Seconds").fill("2")
    phone.press("Save")
    phone.sees("from 5 seconds to 60 minutes")
    phone.get_by_label("Minutes").fill("4")
    phone.press("Save")
    game.tv.sees("4:02 a turn")
    phone.press("Back", "House rules")
    for rule in ("Stopping without a guess", "Double agent"):
        phone.get_by_role("switch", name=rule).click()
    game.tv.press("How to play")
    game.tv.sees("Double agent. One card counts for both teams")
    game.tv.sees("A team may end its turn before it has guessed at all")
    expect(game.tv.get_by_text("Guess at least once")).to_have_count(0)


def test_clearing_a_teams_name_gives_each_reader_their_own_word(evening, device):
    game = evening(team_names={"red": "Füchse"})
    german = show(device(locale="de"), game.code, "/board", host=game.party.tokens["host"])
    german.press("Einstellungen", "Teamnamen")
    german.get_by_label("Rot", exact=True).fill("")
    german.press("Fertig")
    for screen, name in ((game.tv, "Red"), (german, "Rot")):
        expect(screen.locator(".team__name").first).to_have_text(name)


def test_nothing_cuts_off_the_tails_of_the_bands_letters_or_the_house_note(evening):
    note = "Abbreviations, soundalikes and foreign words are fine, but judge gently. " * 2
    game = evening(note=note).start()
    phone = game.phones[game.party.turn]
    clipped = """(part) => {
        const range = new Range();
        range.selectNodeContents(part);
        const cuts = getComputedStyle(part).overflowY !== "visible";
        return cuts && range.getBoundingClientRect().bottom > part.getBoundingClientRect().bottom;
    }"""
    for screen, part in ((game.tv, ".band__main"), (phone, ".band__detail"), (phone, ".clue-form__note")):
        assert not screen.locator(part).evaluate(clipped)
    expect(phone.locator(".clue-form__note")).to_have_css("font-size", "16px")

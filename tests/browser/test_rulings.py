"""The referee, the other spymaster's last word, house rules and the clock, across a TV and two phones."""

import re

from playwright.sync_api import expect

from tests.support.party import other

WORDS = """horseshoe anchor badge cactus daisy eagle fiddle garlic hammer igloo jacket kettle lemon
magnet napkin olive parrot quilt radish saddle tulip umbrella violin walnut zebra"""


def test_an_asked_clue_a_penalty_and_a_timeout(evening, clock):
    game = evening(words=WORDS.split(), timer={"seconds": 60}).start()
    party, tv = game.party, game.tv
    first = party.turn
    giver, rival = game.phones[first], game.phones[other(first)]

    giver.get_by_label("Your clue").fill("Zebra")
    expect(giver.locator("#verdict")).to_contain_text("zebra", ignore_case=True)
    expect(giver.button("Give clue")).to_be_disabled()
    giver.give_clue("snowshoe", 1, "Ask first")
    tv.sees("The spymasters are conferring")
    rival.sees("would like to give SNOWSHOE 1")
    rival.sees("The referee says: That may share a root with horseshoe")
    assert "snowshoe" not in tv.content().lower()
    rival.press("Turn down")
    expect(giver.get_by_label("Your clue")).to_have_value("snowshoe")
    giver.give_clue("qwertz", 1)

    rival.press("Challenge the clue", "Claim the penalty")
    game.all_see("the turn ends with a penalty")
    rival.sees("Your turn to cover a card")
    giver.sees("is covering a card")
    expect(tv.locator(".history")).to_contain_text("penalty")
    own = party.cards(other(first))[0]
    rival.guess(own, "Cover ")
    expect(tv.locator(".card--covered")).to_have_count(1)

    rival.sees("Your turn to give a clue")
    giver.sees("is thinking of a clue")
    rival.give_clue("George Washington", 2, "Ask first")
    giver.press("Allow")
    game.all_see("GEORGE WASHINGTON 2")
    expect(giver.button("Challenge the clue")).to_have_count(0)
    clock.advance(60)
    game.all_see("Time is up")
    expect(giver.get_by_label("Your clue")).to_have_value("")
    expect(tv.locator(".history")).to_contain_text("time ran out")


def test_withdrawing_and_undo(evening):
    game = evening().start()
    team = game.party.turn
    giver, rival = game.phones[team], game.phones[other(team)]
    giver.give_clue("qwertz", 1)
    giver.press("Withdraw the clue")
    game.all_see("takes that clue back")
    expect(giver.get_by_label("Your clue")).to_have_value("qwertz")
    giver.give_clue("qwerty", 1)
    giver.guess(game.party.cards("assassin")[0])
    game.tv.sees("1 win")

    giver.undo()
    game.all_see("asks to undo the guess")
    rival.press("Agree")
    game.all_see("That never happened")
    expect(game.tv.locator(".card--covered")).to_have_count(0)
    expect(game.tv.get_by_text("0 wins")).to_have_count(2)


def test_house_rules_set_on_a_phone_show_on_the_tv(evening):
    game = evening()
    phone = game.phones["red"]
    phone.press("Settings", "Clock")
    phone.get_by_role("group", name="Time for a turn").get_by_role("button", name="1:30").click()
    phone.press("Back", "House rules")
    phone.get_by_role("switch", name="Double agent").click()
    phone.get_by_label("What else you allow").fill("Soundalikes")
    phone.press("Back", "Team names")
    phone.get_by_label("Red", exact=True).fill("Foxes")
    phone.press("Done")
    expect(game.tv.get_by_role("list", name="House rules").get_by_role("listitem")).to_have_text(
        ["Cards: Everyday", "1:30 a turn", "Double agent", "Soundalikes"]
    )
    game.tv.sees("Foxes")
    game.start().phones[game.party.turn].sees("Agreed: Soundalikes")


def test_the_clock_is_right_on_a_phone_whose_own_is_wrong(evening, device, clock):
    game = evening(timer={"seconds": 600}).start()
    clock.advance(100)
    wrong = device()
    wrong.clock.set_system_time(946_684_800)
    wrong.open(f"/r/{game.code}/board")
    expect(wrong.get_by_role("timer")).to_have_text(re.compile(r"^8:[012]\d$"))

    game.phones["red"].get_by_role("button", name="Pause the clock").click()
    wrong.sees("The clock is paused")
    expect(wrong.get_by_role("timer")).to_have_text("8:20")

"""Duet, co-op and one device, each from the lobby to its end."""

import re

from playwright.sync_api import expect

from tests.support.party import PINS, Party, other
from tests.support.screens import show


def test_duet_to_a_win(evening):
    game = evening()
    party, tv = game.party, game.tv
    game.phones["red"].press("Duet", "Settings", "House rules")
    expect(game.phones["red"].get_by_role("group", name="Timer tokens")).to_be_visible()
    expect(game.phones["red"].get_by_role("switch", name="Double agent")).to_have_count(0)
    game.phones["red"].press("Done", "Start the game")
    expect(tv.cards).to_have_count(25)
    first = party.turn
    second = other(first)

    game.phones[first].give_clue(None, 9)
    missed = party.cards("bystander", first)[0]
    for card in [*party.cards("agent", first)[:8], missed]:
        game.phones[second].guess(card)
    mark = re.compile(f"a bystander when {second.title()} guessed it")
    expect(tv.cards.nth(missed)).to_have_accessible_name(mark)
    expect(tv.locator(".score", has_text="Tokens")).to_contain_text("8")

    while party.view()["phase"] != "over":
        giver = party.turn
        game.phones[giver].give_clue(None, 0)
        for card in party.cards("agent", giver):
            game.phones[other(giver)].guess(card)
        if party.view()["phase"] != "over":
            tv.sees(f"All agents of {giver.title()} are found")
            game.phones[other(giver)].press("End turn")
            tv.sees("is thinking of a clue")
    game.all_see("You did it!")
    expect(tv.locator(".card--known")).to_have_count(15)
    game.phones[first].press("Replay", "Skip")
    expect(tv.locator(".stage .mark")).to_have_count(50)


def test_a_miss_in_sudden_death_loses(evening):
    game = evening(mode="duet", timer=None).start()
    party = game.party
    missed_by = other(party.turn)
    marked = min(set(party.cards("bystander", "red")) & set(party.cards("bystander", "blue")))
    party.do(party.turn, "clue", word=None, number=1)
    party.do(missed_by, "guess", card=marked)
    while not party.view()["game"]["sudden_death"]:
        giver = party.turn
        party.do(giver, "clue", word=None, number=1)
        party.do(other(giver), "challenge", ruling="penalty")
        party.do(other(giver), "guess", card=party.cards("agent", giver)[0])
        party.do(other(giver), "end_turn")
    game.all_see("Sudden death")
    game.tv.press("Menu", "This device")
    game.tv.get_by_role("switch", name="Play on this screen").click()
    game.tv.close_sheets()
    game.tv.cards.nth(marked).click()
    names = {"red": "Ana", "blue": "Ben"}
    expect(game.tv.button(f"{names[other(missed_by)]}: ")).to_be_enabled()
    expect(game.tv.button(f"{names[missed_by]}: ")).to_be_disabled()
    game.tv.guess(min(set(party.cards("bystander", "blue")) - {marked}), "Ana: ")
    game.all_see("A miss in sudden death")


def test_coop_keeps_a_record_and_swaps_roles_without_a_name(device, party):
    party.do("host", "configure", settings={"mode": "coop"})
    ana, ben = device().sit(party.code, "Ana", "red"), device().join(party.code, "Ben", "red")
    party.tokens["red"] = ana.membership["seats"]["red"]
    ana.press("Start the game")
    ana.give_clue(None, 9)
    for card in party.cards("red"):
        ben.guess(card)
    ben.sees("Done in 1 clue. Record: 1.")

    ana.press("Change something", "Settings", "House rules")
    ana.get_by_role("switch", name="Play against a rival").click()
    ana.press("Done", "Start the game Ben gives the clues")
    ben.has_key()
    party.tokens["red"] = ben.membership["seats"]["red"]
    ben.give_clue(None, 1)
    ana.guess(party.cards("bystander")[0])
    ben.sees("The rival’s move")
    expect(ben.button("Decline")).to_have_count(0)
    ben.guess(party.cards("blue")[0], "Cover ")
    expect(ana.locator(".score", has_text="Rival")).to_contain_text("7")


def test_one_device_with_the_pin_as_its_curtain(device, http):
    tablet = device((1024, 768)).open()
    seat_tokens = []
    tablet.on("request", lambda request: "/clue-check" in request.url and seat_tokens.append(request.headers))
    tablet.press("Play on one device")
    tablet.get_by_label("Who is playing?").fill("Ana, Ben, Cleo, Dev")
    tablet.press("That’s us", "Start the game Ana and Ben give the clues")
    tablet.choose_pins(Ana=PINS["red"], Ben=PINS["blue"])
    tablet.press("Spymaster")
    expect(tablet.get_by_label("PIN")).to_be_focused()
    party = Party(http, tablet.code)
    team = party.turn

    def look_at_the_key():
        tablet.enter_pin(PINS[team])
        expect(tablet.locator(".card--known")).to_have_count(25)

    def holds_no_key():
        expect(tablet.button("Spymaster")).to_be_visible()
        expect(tablet.locator(".card--known")).to_have_count(0)
        assert "seats" not in tablet.membership
        assert tablet.evaluate("sessionStorage.length + document.cookie.length") == 0

    look_at_the_key()
    tablet.press("Hide the key and hand back")
    holds_no_key()
    tablet.press("Spymaster")
    look_at_the_key()
    tablet.reload()
    look_at_the_key()
    labels = [card.get_attribute("aria-label") for card in tablet.cards.all()]
    tablet.get_by_label("Your clue").fill("qwerty")
    expect(tablet.locator(".verdict--legal")).to_be_visible()
    tablet.give_clue("qwerty", 9)
    holds_no_key()
    assert (
        http.get(party.path, headers={"authorization": seat_tokens[-1]["authorization"]}).status_code == 401
    )

    tablet.reload()
    holds_no_key()
    tablet.go_back()
    assert "/spymaster" not in tablet.url
    holds_no_key()

    for card, label in enumerate(labels):
        if label.endswith(f"{team.title()} agent"):
            tablet.guess(card)
    tablet.sees(f"Victory for {team.title()}!")
    tablet.press("Replay", "Done")
    expect(tablet.locator(".stage .card--known")).to_have_count(25)
    tablet.press("Play again Cleo and Dev give the clues")
    tablet.choose_pins(Cleo="1111", Dev="2222")
    holds_no_key()


def test_no_other_board_has_a_spymaster_button(evening):
    tv = evening().start().tv
    expect(tv.button("Menu")).to_be_visible()
    expect(tv.button("Spymaster")).to_have_count(0)


def test_duet_on_one_device_shows_each_side_only_its_own_half(device, http):
    party = Party(http, mode="duet").start()
    keys = {team: party.view(team)["key"] for team in ("red", "blue")}
    giver = party.turn
    phone = show(device(), party.code, "/board", host=party.tokens["host"], passAndPlay=True)

    def assassins():
        expect(phone.locator(".card--known")).to_have_count(25)
        return [card.get_attribute("aria-label").endswith("Assassin") for card in phone.cards.all()]

    phone.press("Spymaster")
    phone.enter_pin(PINS[giver])
    assert assassins() == [identity == "assassin" for identity in keys[giver]]
    phone.give_clue(None, 2)
    phone.press("Spymaster")
    phone.enter_pin(PINS[other(giver)])
    assert assassins() == [identity == "assassin" for identity in keys[other(giver)]]
    phone.press("Challenge the clue", "Call it invalid")
    phone.sees("It costs a token")
    phone.press("Hide the key and hand back")
    expect(phone.button("Spymaster")).to_be_visible()
    phone.guess(keys[giver].index("assassin"))
    phone.sees("Not this time")

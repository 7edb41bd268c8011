"""Duet for two: the map, a room that lasts, and screens that are made for two sides."""

import re

from playwright.sync_api import expect

from spyroom.service.expiry import DAY
from tests.support.inspection import resize
from tests.support.party import Party, other
from tests.support.screens import TV, show
from tests.support.waiting import until


def test_a_couple_wins_a_mission_and_forty_days_later_plays_the_one_that_it_opened(
    device, http, server, clock
):
    party = Party(http, mode="duet")
    ana = device().join(party.code, "Ana")
    phones = {"red": ana, "blue": device().join(party.code, "Ben")}
    ana.press("Missions", "Café")
    expect(ana.button("Choose it")).to_be_disabled()
    ana.press("Arrival", "Choose it", "Start the game")
    for team, phone in phones.items():
        phone.has_key()
        party.tokens[team] = phone.membership["seats"][team]
    ana.sees("Who has the first clue?")
    expect(ana.locator(".mission-line")).to_contain_text("Arrival")
    giver = other(party.turn)
    phones[giver].give_clue(None, 9)
    phones[other(giver)].guess(party.cards("agent", giver)[0])
    for card in party.cards("agent", giver):
        party.do(other(giver), "guess", card=card)
    party.do(other(giver), "end_turn")
    party.do(other(giver), "clue", number=6)
    for card in party.cards("agent", other(giver)):
        party.do(giver, "guess", card=card)
    ana.sees("Now open: ")
    ana.press("Change something", "Menu", "The room", "Name the room")
    phones["blue"].press("Menu", "The room", "Name the room")
    expect(phones["blue"].get_by_label("A name for this room")).to_be_visible()
    expect(phones["blue"].button("Delete the room")).to_have_count(0)
    phones["blue"].close_sheets()
    ana.get_by_label("A name for this room").fill("Sundays")
    ana.press("Name the room")
    phones["blue"].sees("Ana has named this room “Sundays”")
    until(lambda: ana.membership.get("kept"))
    for phone in phones.values():
        phone.goto("about:blank")

    server.stop()
    clock.advance(40 * DAY)
    server.start()
    server.run(server.service.expiry.tidy_up())
    ana.open().press("Back to Sundays")
    ben = device().open(f"/r/{party.code}")
    ben.get_by_label("Your name").fill("Ben")
    ben.press("Knock")
    ana.press("Let in")
    expect(ben.locator(".me")).to_have_text("Ben")
    ana.press("Mission: Arrival", "Arrival")
    ana.sees("1 try · best: 2 clues")
    ana.press("Café", "Choose it", "Start the game")
    ana.has_key()
    party.tokens["red"] = ana.membership["seats"]["red"]
    ana.give_clue(None, 1)
    ben.guess(party.cards("bystander", "red")[0])
    assert (party.view()["game"]["tokens_left"], party.view()["game"]["mistakes_left"]) == (9, 9)


def test_a_remote_chooses_a_mission_and_the_home_page_lists_rooms_until_they_are_deleted(device, http):
    first, second = Party(http, mode="duet"), Party(http)
    tv = show(device(TV), first.code, "/board", host=first.tokens["host"])
    tv.button("Missions").press("Enter")
    tv.sees("A stranger leaves a suitcase")
    tv.keyboard.press("ArrowUp")
    tv.keyboard.press("Enter")
    tv.sees("win a neighbour first")
    tv.button("Arrival").press("Enter")
    expect(tv.button("Choose it")).to_be_focused()
    tv.keyboard.press("Enter")
    tv.sees("Mission: Arrival")

    tv.open(f"/r/{second.code}/board").sees("Scan to join")
    tv.open().press(
        "Your rooms",
        f"Room {first.code}",
        "Menu",
        "The room",
        "Name or delete",
        "Delete the room",
        "Yes, do it",
    )
    expect(tv.button("Start a room")).to_be_visible()
    assert first.get().status_code == 404
    tv.press("Your rooms")
    expect(tv.get_by_role("dialog").get_by_role("link")).to_have_text([re.compile(second.code)])


def test_a_finished_side_stays_shown_and_sudden_death_says_who_guesses(evening, device, clock):
    game = evening(mode="duet", tokens=6, mistakes=0).start()
    party = game.party
    red, blue = (set(party.cards("agent", team)) for team in ("red", "blue"))
    for giver, cards in (("red", red - blue), ("blue", red & blue)):
        party.do(giver, "clue", number=1)
        for card in cards:
            party.do(other(giver), "guess", card=card)
        party.do(other(giver), "end_turn")
    game.all_see("All the agents on Ana’s side are found!")
    expect(game.tv.locator(".roster--red")).to_contain_text("All found")
    clock.advance(10)
    expect(device().open(f"/r/{game.code}/board").locator(".earlier")).to_contain_text("All found")
    for card in party.cards("bystander", "blue")[:2]:
        party.do("blue", "clue", number=1)
        party.do("red", "guess", card=card)
    game.all_see("Ana guesses, and any miss loses")

    ana = game.phones["red"]
    ana.press("Key as a list")
    expect(ana.locator("section", has_text="Yours to guess").get_by_role("button")).to_have_count(14)
    expect(ana.locator("section", has_text="You have tried these").locator(".mark")).to_have_count(2)
    expect(ana.get_by_text("Avoid")).to_have_count(0)


def test_sudden_death_guesses_stand_under_who_made_them_and_one_device_offers_the_guessers_key(device, http):
    party = Party(http, mode="duet", tokens=6, mistakes=0).start()
    tablet = show(device(), party.code, "/board", host=party.tokens["host"], passAndPlay=True)
    for turn, giver in enumerate(("red", "blue", "red")):
        party.do(giver, "clue", number=1)
        if turn == 0:
            expect(tablet.locator(".guess-bar")).to_be_visible()
            tablet.press("Spymaster")
            expect(tablet.get_by_role("heading", level=1)).to_have_text("Blue side")
            tablet.press("Back")
        party.do(other(giver), "guess", card=party.cards("bystander", giver)[turn])
    for side in ("red", "blue"):
        party.do(side, "guess", card=party.cards("agent", other(side))[0])
    tablet.press("Menu", "Scores")
    lines = tablet.get_by_role("dialog").last.get_by_role("listitem").filter(has_text="sudden death")
    expect(lines).to_have_text([re.compile("Red"), re.compile("Blue")])


def win_mission(party):
    for giver in ("red", "blue"):
        party.do(giver, "clue", number=1)
        for card in party.cards("agent", giver):
            view = party.do(other(giver), "guess", card=card)
        if view["phase"] != "over":
            party.do(other(giver), "end_turn")


def test_a_second_mission_says_what_it_has_opened_and_one_tap_plays_that(evening):
    game = evening(mode="duet", mission="station").start()
    ana = game.phones["red"]
    for opened, following in (("Café, Market", "Café"), ("Ferry", "Ferry")):
        win_mission(game.party)
        expect(game.tv.locator(".mission-line .me")).to_have_text(f"· Now open: {opened}")
        ana.press(f"Next mission {following}")
        expect(game.tv.locator(".mission-line")).to_have_text(f"Mission: {following}")
        ana.has_key()


CLUES = ["qwertz", "asdfgh", "yxcvbn", "poiuzt", "lkjhgf", "mnbvcx", "wsxedc", "rfvtgb"]


def miss_until_sudden_death(party):
    for word in CLUES:
        giver = party.turn
        party.do(giver, "clue", word=word, number=2)
        open_to_them = party.view()["game"]["guessable"][other(giver)]
        party.do(other(giver), "guess", card=min(set(party.cards("bystander", giver)) & set(open_to_them)))


def test_sudden_death_shows_every_open_clue_and_one_tablet_names_the_people(evening, device):
    game = evening(mode="duet", tokens=8).start()
    miss_until_sudden_death(game.party)
    tablet = game.show(device(), "/board", host=game.party.tokens["host"], passAndPlay=True)
    phones = [(390, 844), (320, 568), (568, 270)]
    for screen, sizes in ((game.tv, [TV, (960, 476)]), (game.phones["red"], phones), (tablet, [(1024, 768)])):
        for size in sizes:
            resize(screen, size)
            for word in CLUES:
                expect(screen.locator(".open-clues").get_by_text(word)).to_be_in_viewport(ratio=0.9)
    card = tablet.locator(".card[aria-disabled=false]:not(.card--marked)").first
    card.click()
    word = card.get_attribute("aria-label").upper()
    expect(tablet.locator(".confirm")).to_have_text([f"Ana: {word}", f"Ben: {word}"])


def test_in_sudden_death_the_votes_of_both_sides_are_shown(evening):
    game = evening(mode="duet", tokens=8, vote=True)
    party = game.party
    for name, team in (("Cleo", "red"), ("Dev", "blue"), ("Eve", "blue"), ("Finn", "blue")):
        party.join(name, team)
    party.join("Gus", "red")
    miss_until_sudden_death(game.start().party)
    guessable = party.view()["game"]["guessable"]
    party.do("Cleo", "guess", card=guessable["red"][0])
    party.do("Dev", "guess", card=guessable["blue"][-1])
    expect(game.tv.locator(".card__pointers")).to_have_text(["1/2", "1/2"])

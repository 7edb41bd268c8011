"""Players who use a keyboard or a screen reader, who see no colour, or who want no motion."""

import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.support.inspection import assert_faultless, faults, findings, resize
from tests.support.party import other
from tests.support.remote import Remote
from tests.support.scenes import TOURS, Tour
from tests.support.screens import PHONE, TV

NAMES = {"red": "Red agent", "blue": "Blue agent", "bystander": "Bystander", "assassin": "Assassin"}
LIVE = "[role=status], [role=alert], [aria-live]"


def labels(screen):
    return screen.cards.evaluate_all("(cards) => cards.map((card) => card.ariaLabel)")


def tab_to(screen, control):
    expect(control).to_be_enabled()
    for _ in range(60):
        if control.evaluate("(control) => control === document.activeElement"):
            return screen.keyboard
        screen.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {control}")


@pytest.mark.parametrize("tour", TOURS)
def test_axe_finds_nothing_serious_and_text_is_large_at_1080p(device, http, tour):
    found = []
    for name, screen in tour(Tour(device, http, crowded=False)):
        if not name.endswith(": board"):
            resize(screen, PHONE)
            found.append((name, findings(screen)))
        found.append((name, faults(screen, TV, word=48, other=28)))
        if name.endswith(": board"):
            found.append((name, findings(screen)))
    assert_faultless(found)


def test_a_whole_game_by_keyboard_alone(device, party):
    party.do("host", "configure", settings={"mode": "coop"})
    ana, ben = device().open(f"/r/{party.code}"), device().open(f"/r/{party.code}")
    for screen, name in ((ana, "Ana"), (ben, "Ben")):
        tab_to(screen, screen.get_by_label("Your name")).type(f"{name}\n")
        screen.wait_for_url("**/board?player")
    tab_to(ana, ana.button("Start the game")).press("Space")
    ana.has_key()
    party.tokens["red"] = ana.membership["seats"]["red"]

    # The focus goes to the field, not to a card, whose name would tell the room a part of the key.
    expect(ana.get_by_label("Your clue")).to_be_focused()
    ana.keyboard.type("qwerty")
    tab_to(ana, ana.button("9")).press("Space")
    tab_to(ana, ana.get_by_label("Your clue")).press("Enter")
    expect(ana.button("Select a card")).to_be_focused()
    expect(ben.button("Select a card")).to_be_visible()
    for card in party.cards("red")[:2] + party.cards("assassin"):
        Remote(ben).guess(ben.cards.nth(card))
    ben.sees("Not this time")

    tab_to(ana, ana.button("End the evening")).press("Enter")
    for key in ["Tab"] * 5 + ["Shift+Tab"] * 5:
        ana.keyboard.press(key)
        expect(ana.get_by_role("dialog").locator(":focus")).to_have_count(1)
    tab_to(ana, ana.button("Yes, do it")).press("Enter")
    ben.sees("What an evening!")


def test_a_screen_reader_hears_the_moves_and_only_the_identities_it_may_know(evening):
    game = evening().start()
    party, tv = game.party, game.tv
    team = party.turn
    phone = game.phones[team]
    view = party.view(team)
    words = [card["word"] for card in view["game"]["cards"]]
    key = [f"{word}, {NAMES[identity]}" for word, identity in zip(words, view["key"], strict=True)]
    assert labels(tv) == words
    assert labels(phone) == key
    expect(phone.locator(".card:focus")).to_have_count(0)

    def all_hear(text):
        for screen in game.screens:
            expect(screen.locator(LIVE).filter(has_text=text)).to_have_count(1)
            expect(screen.locator(LIVE).locator(".card, .key-list, .written")).to_have_count(0)

    party.do(team, "clue", word="qwerty", number=1)
    all_hear("QWERTY 1")
    card = party.cards("bystander")[0]
    party.do(team, "guess", card=card)
    all_hear(f"{words[card]}: Bystander")
    all_hear(f"Turn: {other(team).title()}")
    for screen in game.screens:
        heard = " ".join(screen.locator(LIVE).all_text_contents())
        assert re.findall("|".join(NAMES.values()), heard) == ["Bystander"]

    words[card] = f"{key[card]}, covered"
    assert labels(tv) == words
    phone.press("Hide the key")
    expect(phone.button("Look at the key")).to_be_visible()
    assert labels(phone) == words


def test_identities_differ_without_colour(evening):
    phone = evening(double_agent=True).start().phones["red"]
    looks = phone.evaluate(
        """(identities) => identities.map((identity) => {
          const card = document.querySelector(`.card.fill--${identity}`);
          const [red, green, blue] = getComputedStyle(card).backgroundColor.match(/\\d+/g);
          const symbol = card.querySelector(":scope > .icon path");
          const grey = 0.21 * red + 0.72 * green + 0.07 * blue;
          return [symbol.checkVisibility() && symbol.getAttribute("d"), grey];
        })""",
        [*NAMES, "double"],
    )
    symbols, greys = zip(*looks, strict=True)
    assert all(symbols) and len(set(symbols)) == 5
    assert min(abs(one - another) for one, another in combinations(greys[:4], 2)) > 50


@pytest.mark.parametrize(("preference", "moves"), [("no-preference", True), ("reduce", False)])
def test_cards_turn_unless_motion_is_unwanted(device, party, preference, moves):
    party.start()
    tv = device(TV, reduced_motion=preference).open(f"/r/{party.code}/board")
    expect(tv.cards).to_have_count(25)
    party.do(party.turn, "clue", word=None, number=1)
    party.do(party.turn, "guess", card=party.cards("assassin")[0])
    tv.sees("Victory")
    moving = tv.locator("main *").evaluate_all(
        """(all) => all.map((each) => getComputedStyle(each))
          .some((style) => style.animationName !== "none" || style.transitionDuration !== "0s")"""
    )
    assert moving == moves

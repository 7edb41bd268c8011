"""Marked clues, the big moments, the replay, the podium and the lesson."""

import re

from playwright.sync_api import expect

from tests.support.party import Party, other
from tests.support.screens import TV, show
from tests.support.waiting import until

NAMES = {"red": "Ana", "blue": "Ben"}


def words(party, cards):
    return [party.view()["game"]["cards"][card]["word"].upper() for card in cards]


def test_two_games_with_marked_clues_a_replay_and_a_podium(evening, device):
    game = evening()
    party, tv = game.party, game.tv
    cleo = device().join(game.code, "Cleo", "both")
    cleo.press("Menu", "This device", "Name and face", "Koala")
    expect(tv.locator(".team__players .face").first).to_have_attribute("src", re.compile("face-7.svg"))
    first = game.start().party.turn
    giver, rival = game.phones[first], game.phones[other(first)]

    meant = party.cards(first)[:3]
    for card in (*meant, party.cards("assassin")[0]):
        giver.cards.nth(card).dispatch_event("click")
    expect(giver.get_by_role("button", name="3", exact=True)).to_have_attribute("aria-pressed", "true")
    giver.press("Hide the key")
    expect(giver.locator(".card--meant, .card[aria-pressed=true]")).to_have_count(0)
    giver.get_by_label("Your clue").fill("qwertz")
    giver.press("Give clue")
    expect(tv.locator(".band")).to_contain_text("3, and one extra")
    for card in (*meant[:2], party.cards("bystander")[0]):
        cleo.guess(card)
    rival.give_clue(None, 1)
    cleo.guess(party.cards("assassin")[0])
    assassin = words(party, [party.view("red")["key"].index("assassin")])[0]
    expect(tv.locator(".moment--assassin")).to_contain_text(f"Cleo picked {assassin}")
    expect(tv.locator(".moment--win .portraits")).to_have_text(NAMES[first])
    assert party.view(other(first))["game"]["history"][0]["meant"] is None

    giver.press("Replay")
    for screen in (*game.screens, cleo):
        screen.sees(f"{NAMES[first]} meant {', '.join(words(party, meant))}.")
    expect(tv.locator(".theatre .card--meant")).to_have_count(3)
    expect(tv.locator(".theatre .card--picked + .card__faces .face")).to_have_count(3)
    expect(cleo.button("Next clue")).to_have_count(0)
    rival.press("Next clue")
    tv.sees(f"So, {NAMES[other(first)]}, what did you mean?")
    giver.press("Done")
    expect(tv.locator(".theatre")).to_have_count(0)

    party.do("host", "next_game", keep_spymasters=True)
    giver.press("Start the game")
    expect(rival.locator(".clue-form")).to_be_visible()
    party.do(other(first), "clue", number=1, meant=party.cards(other(first))[:1])
    cleo.guess(party.cards("assassin")[0])
    party.do("host", "next_game", keep_spymasters=True)
    cleo.press("Menu", "Scores", "Replay game 1")
    cleo.sees("QWERTZ 3")
    assert party.view()["show"] is None
    giver.press("Menu", "Scores")
    expect(giver.locator(".people li").first).to_contain_text(f"{NAMES[first]} won 2 of 2 games")
    giver.press("End the evening", "Yes, do it")
    expect(tv.locator(".podium .step--1 .portraits")).to_have_text(NAMES[first])
    expect(tv.locator(".award").first).to_contain_text(f"QWERTZ {NAMES[first]}2 agents with one clue")


def test_no_screen_shows_a_card_before_the_tv_and_neither_a_reader_nor_the_next_tap_waits(party, device):
    team = party.start().turn
    party.do(team, "clue", number=3)
    tv, cleo = device(TV), device()
    for screen in (tv, cleo):
        screen.clock.install()
    expect(tv.open(f"/r/{party.code}/board").cards).to_have_count(25)
    cleo.join(party.code, "Cleo", "both")
    first, second = party.cards(team)[:2]
    cleo.cards.nth(first).click()
    for screen in (tv, cleo):
        screen.clock.pause_at(screen.evaluate("Date.now() / 1000 + 1"))

    def covered():
        return [screen.locator(".card--covered").count() for screen in (tv, cleo)]

    cleo.press("Guess ")
    for screen in (tv, cleo):
        expect(screen.locator(".card--turning")).to_have_count(1)
        expect(screen.locator(".stage > .unseen[role=status]")).to_contain_text(f"{team.title()} agent")
    assert covered() == [0, 0]
    cleo.guess(second)
    for screen in (tv, cleo):
        expect(screen.cards.nth(second)).to_have_class(re.compile("card--turning"))
        screen.clock.run_for(700)
    expect(tv.locator(".card--covered .character")).to_have_count(2)
    assert covered() == [2, 1]
    cleo.clock.run_for(100)
    expect(cleo.locator(".card--covered")).to_have_count(2)


def test_a_phone_without_vibration_shows_that_it_is_its_turn(party, device):
    team = party.start().turn
    phone = device()
    phone.add_init_script("delete Navigator.prototype.vibrate")
    phone.clock.install()
    phone.join(party.code, "Cleo", team).sees("is thinking")
    phone.clock.pause_at(phone.evaluate("Date.now() / 1000 + 1"))
    party.do(team, "clue", number=1)
    expect(phone.locator(".guess-bar")).to_be_visible()
    phone.clock.run_for(200)
    expect(phone.locator(".moment--turn")).to_be_visible()


def test_the_lesson_plays_on_the_tv_in_the_chosen_mode_in_under_a_minute(device, http, clock):
    party = Party(http, mode="duet")
    tv = show(device(TV), party.code, "/board", host=party.tokens["host"])
    for team in ("red", "blue"):
        party.sit(team)
    cleo, dev = (device().join(party.code, name, "red") for name in ("Cleo", "Dev"))
    dev.press("New here?")
    tv.sees("You play together")
    expect(cleo.locator(".theatre")).to_have_count(0)
    dev.press("Skip")
    expect(tv.locator(".theatre")).to_have_count(0)

    cleo.press("How to play", "Watch a sample turn")
    tv.sees("1 of 8")
    clock.advance(20)
    party.do("host", "mute", muted=True)
    expect(tv.locator(".theatre .card--covered.fill--agent").first).to_be_visible()
    clock.advance(30)
    party.do("host", "mute", muted=False)
    expect(tv.locator(".theatre")).to_have_count(0)


def test_a_second_phone_joins_the_lesson_and_a_family_learns_with_pictures(device, http, clock):
    party = Party(http, preset="family")
    tv = show(device(TV), party.code, "/board", host=party.tokens["host"])
    cleo, dev = (device().join(party.code, name) for name in ("Cleo", "Dev"))
    cleo.press("New here?")
    tv.sees("1 of 8")
    since = party.view()["show"]["since"]
    clock.advance(37)
    dev.press("New here?")
    for screen in (tv, cleo, dev):
        screen.sees("mind the other team’s agents")
        expect(screen.locator(".theatre .fill--assassin")).to_have_count(0)
    assert party.view()["show"]["since"] == since
    loaded = "(all) => all.filter((each) => each.naturalWidth).length"
    until(lambda: tv.locator(".theatre img").evaluate_all(loaded) == 9)


def test_a_replay_whose_request_fails_tries_again(evening):
    game = evening().start()
    game.party.lose()
    game.tv.route("**/games?*", lambda route: route.abort(), times=1)
    game.party.do("host", "replay")
    expect(game.tv.locator(".theatre .card")).to_have_count(25)


def test_the_tv_lists_first_the_clues_with_cards_still_out_there(evening):
    game = evening().start()
    party, tv, team = game.party, game.tv, game.party.turn
    party.do(team, "clue", word="qwertz", number=3)
    expect(tv.locator(".band .face")).to_be_visible()
    assert (tv.locator(".dot").count(), tv.locator(".dot--extra").count()) == (4, 1)
    for side, found in ((team, 2), (other(team), 1)):
        if side != team:
            party.do(side, "clue", word="asdfgh", number=1)
        for card in party.cards(side)[:found]:
            party.do(side, "guess", card=card)
        party.do(side, "end_turn")
    expect(tv.locator(".stage__history li")).to_contain_text(["QWERTZ 3 1 to find", "ASDFGH 1"])
    party.do("host", "close_room", closed=True)
    expect(tv.locator(".qr")).to_have_count(0)

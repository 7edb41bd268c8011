"""The party game, from its tile to the podium."""

import json

from playwright.sync_api import expect

from tests.support.party import Party
from tests.support.screens import TV, show

WORDS = {"Ana": "qwertz", "Ben": "asdfgh", "Cleo": "yxcvbn", "Dev": "poiuzt"}


def join(party, device, names):
    phones = {name: device().join(party.code, name) for name in names}
    party.tokens |= {name: phone.membership["player"]["token"] for name, phone in phones.items()}
    return phones


def write(phone, word):
    agents = phone.locator(".card.fill--agent")
    expect(agents).to_have_count(6)
    for card in (0, 1):
        agents.nth(card).click()
    phone.get_by_label("Your clue").fill(word)
    phone.press("Give clue 2")


def giver_of(party):
    view = party.view()
    return next(
        each["name"] for each in view["players"] if each["id"] == view["party"]["circles"][0]["giver"]
    )


def pick(phone, cards):
    for card in cards:
        phone.cards.nth(card).click()
    phone.press(f"Lock in {len(cards)} of 2")


def play_round(party, phones, clock, screens):
    """Everybody finds the whole of Ana's clue, and half of anybody else's."""
    for name, phone in phones.items():
        write(phone, WORDS[name])
    for turn in range(len(phones)):
        for screen in screens:
            screen.sees(f"· {turn + 1} of {len(phones)}")
        giver = giver_of(party)
        phones[giver].sees("That’s your clue")
        meant = party.view(giver)["hand"]["meant"]
        for name, phone in phones.items():
            if name != giver:
                pick(phone, meant if giver == "Ana" else meant[:1])
        for screen in screens:
            expect(screen.locator(".band")).to_contain_text(f"{WORDS[giver].upper()} 2")
            expect(screen.cards.nth(meant[0]).locator("+ .card__faces .face")).to_have_count(len(phones) - 1)
            expect(screen.locator("main > [role=status]")).to_contain_text(f"{giver} meant")
        clock.advance(9)
    for screen in screens:
        screen.sees("Victory for Ana!")


def test_four_phones_and_a_tv_play_to_the_podium(device, party, clock):
    tv = show(device(TV), party.code, "/board", host=party.tokens["host"])
    phones = join(party, device, WORDS)
    party.do("host", "configure", settings={"mode": "party", "rounds": 1})
    phones["Ana"].press("Start the game")
    expect(tv.cards).to_have_count(25)
    expect(tv.locator(".card--known")).to_have_count(0)
    phones["Ana"].press("Menu")
    assert phones["Ana"].get_by_role("dialog").get_by_role("button").count() <= 8
    phones["Ana"].close_sheets()
    play_round(party, phones, clock, [tv, phones["Ben"]])

    phones["Ana"].press("Replay")
    expect(tv.locator(".theatre .card--revealed")).to_have_count(2)
    phones["Ana"].press("Skip", "End the evening", "Yes, do it")
    expect(tv.locator(".podium__step--1 .portraits")).to_have_text("Ana")
    expect(tv.locator(".award").first).to_contain_text("QWERTZ found 2 agents")


def test_three_phones_alone_are_offered_it_and_play_to_the_podium(device, http, clock):
    ana = device().open()
    ana.press("Start a room", "Join as a player")
    ana.get_by_label("Your name").fill("Ana")
    ana.press("I’m in")
    ana.wait_for_url("**/board?player")
    party = Party(http, ana.code)
    party.tokens["Ana"] = ana.membership["player"]["token"]
    phones = {"Ana": ana} | join(party, device, ["Ben", "Cleo"])
    ana.sees("3 of you? Try Party")
    ana.press("Party", "Settings", "House rules")
    ana.get_by_role("button", name="1", exact=True).click()
    ana.press("Done", "Start the game")
    play_round(party, phones, clock, phones.values())
    ana.press("End the evening", "Yes, do it")
    expect(phones["Cleo"].locator(".podium__step--1 .portraits")).to_have_text("Ana")


def test_a_reload_keeps_a_draft_and_an_answer_and_the_countdown_sends_what_is_ready(device, http, clock):
    party = Party(http, mode="party")
    (ana,) = join(party, device, ["Ana"]).values()
    for name in ("Ben", "Cleo"):
        party.join(name, None)
    party.do("host", "start")
    ana.locator(".card.fill--agent").first.click()
    ana.get_by_label("Your clue").fill("B3")
    ana.sees("not about where a card lies")
    ana.get_by_label("Your clue").fill("qwertz")
    ana.reload()
    expect(ana.locator(".card[aria-pressed=true]")).to_have_count(1)
    party.write("Ben")
    party.write("Cleo")
    expect(ana.get_by_role("timer")).to_be_visible()
    clock.advance(43.2)
    party.do("host", "mute", muted=True)
    ana.sees("1 of 3")


def test_the_countdown_replaces_no_clue_by_half_a_word(device, http, clock):
    party = Party(http, mode="party")
    (ana,) = join(party, device, ["Ana"]).values()
    party.join("Ben", None)
    party.join("Cleo", None)
    party.do("host", "start")
    write(ana, "quixotic")
    ana.sees("Your answer is in")
    ana.get_by_label("Your clue").fill("qu")
    party.write("Cleo")
    clock.advance(43.2)
    party.do("host", "mute", muted=True)
    expect(ana.get_by_role("timer")).to_have_text("0")
    assert party.view("Ana")["hand"]["word"] == "quixotic"


def test_a_draft_stays_with_its_writer_when_the_phone_changes_hands(device, http):
    party = Party(http, mode="party")
    (phone,) = join(party, device, ["Ana"]).values()
    ben = {"id": party.join("Ben", None)["id"], "token": party.tokens["Ben"]}
    party.join("Cleo", None)
    party.do("host", "start")
    write(phone, "anasecret")
    phone.sees("Your answer is in")
    stored = json.dumps(phone.membership | {"player": ben})
    phone.evaluate(
        "([name, value]) => localStorage.setItem(name, value)", [f"spyroom.room.{party.code}", stored]
    )
    phone.reload()
    expect(phone.locator(".who")).to_contain_text("Ben")
    expect(phone.get_by_label("Your clue")).to_have_value("")


def test_the_reveal_comes_in_beats_and_no_phone_is_ahead_of_the_tv(device, http):
    party = Party(http, mode="party")
    tv, ana = device(TV), device()
    for screen in (tv, ana):
        screen.clock.install()
    show(tv, party.code, "/board", host=party.tokens["host"])
    party.tokens["Ana"] = ana.join(party.code, "Ana").membership["player"]["token"]
    for name in ("Ben", "Cleo"):
        party.join(name, None)
    party.do("host", "start")
    hand = party.write("Ben")["hand"]
    party.do("host", "move_on")
    party.do("Cleo", "wait_for_me")
    party.do("Ana", "pick", cards=hand["meant"])
    for screen in (tv, ana):
        screen.sees("QWERTZ 2")
        screen.clock.pause_at(screen.evaluate("Date.now() / 1000 + 1"))
    party.do("Cleo", "pick", cards=hand["assassins"][:1])
    party.do("host", "pause", paused=True)
    for screen in (tv, ana):
        expect(screen.locator(".card__faces")).to_have_count(3)

    def after(ms, part):
        for screen in (tv, ana):
            screen.clock.run_for(ms)
        return [screen.locator(part).count() for screen in (tv, ana)]

    assert after(1400, ".card--known") == [0, 0]
    assert after(200, ".card--known") == [2, 0]
    assert after(1900, ".ranks__gain") == [0, 0]
    expect(tv.locator(".moment--assassin")).to_contain_text("Cleo")
    assert after(2000, ".moment") == [0, 0]
    expect(tv.locator(".ranks--rail .ranks__gain")).to_have_count(2)

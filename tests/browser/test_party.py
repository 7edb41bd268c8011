"""The party game, from its tile to the podium."""

import io
import json
import re
from random import Random

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support.party import Party
from tests.support.screens import TV, show
from tests.support.waiting import until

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


def play_round(party, phones, clock, screens, first_reveal=lambda giver: None):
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
        if turn == 0:
            first_reveal(giver)
            phones[giver].press("Next")
        else:
            clock.advance(12)


def test_four_phones_and_a_tv_play_to_the_podium(device, party, clock):
    tv = show(device(TV), party.code, "/board", host=party.tokens["host"])
    phones = join(party, device, WORDS)
    ana, ben = phones["Ana"], phones["Ben"]
    party.do("host", "configure", settings={"mode": "party"})
    ana.press("Start the game")
    expect(tv.cards).to_have_count(25)
    expect(tv.locator(".card--known")).to_have_count(0)
    ana.press("Menu")
    assert ana.get_by_role("dialog").get_by_role("button").count() <= 8
    ana.close_sheets()
    ben.press("New hand", "Yes")
    expect(ben.button("New hand")).to_have_count(0)
    cheered = []

    def argue_and_applaud(giver):
        fan = phones["Dev" if giver == "Cleo" else "Cleo"]
        fan.press("Wait, what?")
        tv.sees(f"{giver}, explain yourself")
        fan.sees("2 cards + both = 300" if giver == "Ana" else "1 card = 100")
        fan.press("Bravo!")
        tv.sees("6 cards + 3 bonuses + 1 bravo = 1100" if giver == "Ana" else "3 cards + 1 bravo = 500")
        expect(fan.button("Bravo!")).to_be_disabled()
        cheered.append(f"{WORDS[giver].upper()} 2")

    play_round(party, phones, clock, [tv, ben], argue_and_applaud)
    tv.sees("The final counts double")
    tv.press("Move on")
    tv.sees("Nobody has answered yet")
    tv.close_sheets()
    expect(tv.locator(".race__quote")).to_contain_text(cheered[0])
    expect(tv.cards).to_have_count(0)
    ben.press("The game so far")
    expect(ben.locator(".sheet .quote")).to_have_count(4)
    ben.close_sheets()
    play_round(party, phones, clock, [tv, ben])
    tv.sees("Victory for Ana!")
    ana.sees("Place 1 of 4")
    expect(tv.locator(".ending__quote")).to_contain_text(cheered[0])
    expect(tv.locator(".ending__board .card.fill--agent")).to_have_count(2)

    ana.press("Replay")
    expect(tv.locator(".theatre .card--revealed")).to_have_count(2)
    ana.press("Skip", "End the evening", "Yes, do it")
    expect(tv.locator(".podium .step--1 .portraits")).to_have_text("Ana")
    expect(tv.locator(".award").first).to_contain_text("QWERTZ Ana2 agents with one clue")


def test_a_crowd_at_tables_plays_to_the_stage_and_crowns_a_table(hosting, device):
    party, tv = hosting(TV, mode="party", tables=3)
    tv.press("Codes for the tables")
    code = tv.locator(".sheet .table-codes img").nth(1)
    until(lambda: code.evaluate("(image) => image.naturalWidth"))
    (scanned,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(code.screenshot())))
    tv.close_sheets()
    ana = device()
    ana.goto(scanned.text)
    ana.get_by_label("Your name").fill("Ana")
    ana.press("I’m in")
    expect(ana.get_by_role("button", name="2", exact=True)).to_have_attribute("aria-pressed", "true")
    party.tokens["Ana"] = ana.membership["player"]["token"]
    (ben,) = join(party, device, ["Ben"]).values()
    ben.get_by_role("button", name="3", exact=True).click()
    for number, table in enumerate("1111222333"):
        party.join(f"Guest {number}", None)
        party.do(f"Guest {number}", "sit_at", table=int(table))
    expect(tv.locator(".tables__counts")).to_have_text("Table 1 4 Table 2 4 Table 3 4")

    names = {each["id"]: each["name"] for each in party.view()["players"]}
    party.do("host", "start")
    expect(tv.locator(".roll .face")).to_have_count(12)
    party.play_round(names, Random(1))
    tv.sees("Just read best")
    expect(tv.locator(".ranks--race li")).to_have_count(5)
    expect(tv.cards).to_have_count(0)
    ana.sees("Table 2 · ")
    ana.sees(re.compile(r"Place \d+ of 12"))

    stage = party.do("host", "move_on")["party"]["stage"]
    expect(tv.locator(".leaders bdi")).to_have_text([names[who] for who in stage])
    party.play_round(names, Random(1))
    expect(tv.cards).to_have_count(25)
    over = party.do("host", "move_on")["party"]
    tv.sees(f"Best table: Table {over['winning_tables'][0]}")
    expect(tv.locator(".ending__table .face")).to_have_count(4 * len(over["winning_tables"]))
    late = device().join(party.code, "Late")
    late.get_by_role("button", name="1", exact=True).click()
    until(lambda: party.view()["players"][-1]["table"] == 1)
    expect(tv.locator(".step--1 .portraits li")).to_have_count(len(over["winners"]))
    own = over["scores"][ben.membership["player"]["id"]]
    ben.sees(f"Place {1 + sum(score > own for score in over['scores'].values())} of 12")


def test_four_share_the_win_and_the_others_are_told_their_place(hosting, device):
    party, tv = hosting(TV, mode="party", rounds=1)
    (eve,) = join(party, device, ["Eve"]).values()
    names = {party.join(name, None)["id"]: name for name in WORDS}
    party.do("host", "start")
    for name in WORDS:
        party.write(name)
    while (view := party.do("host", "move_on"))["phase"] != "over":
        giver = names[view["party"]["circles"][0]["giver"]]
        for name in set(WORDS) - {giver} if view["phase"] == "pick" else ():
            party.do(name, "pick", cards=party.view(giver)["hand"]["meant"])
    tv.sees("4 share the win!")
    eve.sees("Place 5 of 5")


def test_a_pause_keeps_the_minutes_in_view_and_the_result_says_that_time_is_up(hosting, clock):
    party, tv = hosting(TV, mode="party", minutes=10)
    names = {party.join(name, None)["id"]: name for name in WORDS}
    party.do("host", "start")
    party.play_round(names, Random(1))
    party.do("host", "move_on")
    tv.press("Pause")
    expect(tv.locator(".band")).to_contain_text("Paused · 10 min left")
    clock.advance(600)
    tv.sees("Time is up. No clue of round 2 was played")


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
    for phone in phones.values():
        phone.sees("Victory for Ana!")
    ana.press("End the evening", "Yes, do it")
    expect(phones["Cleo"].locator(".podium .step--1 .portraits")).to_have_text("Ana")


def test_a_reload_keeps_a_draft_and_a_clue_that_was_not_sent_is_not_played(device, http, clock):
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
    expect(field := ana.get_by_label("Your clue")).to_have_value("qwertz")
    # The first touch of a step, which must not cost a letter.
    field.fill("qwertzu")
    assert field.input_value() == "qwertzu"
    party.write("Ben")
    party.write("Cleo")
    expect(ana.get_by_role("timer")).to_be_visible()
    clock.advance(43.2)
    party.do("host", "mute", muted=True)
    ana.sees("Send it now!")
    clock.advance(2)
    ana.sees("Your clue wasn’t sent in time")
    assert party.view()["party"]["turns"] == 2


def test_a_phone_that_is_not_waited_for_says_so_until_it_is_touched(device, http):
    party = Party(http, mode="party")
    (ana,) = join(party, device, ["Ana"]).values()
    names = {party.join(name, None)["id"]: name for name in ("Ben", "Cleo")}
    party.do("host", "start")
    party.write("Ben"), party.write("Cleo")
    giver = party.do("host", "move_on")["party"]["circles"][0]["giver"]
    party.do(next(name for who, name in names.items() if who != giver), "pick", cards=[0])
    party.do("host", "move_on")
    ana.sees("not waiting for you")
    ana.locator(".band").click()
    expect(ana.get_by_text("not waiting for you")).to_have_count(0)
    assert party.view()["party"]["dozing"] == []


def test_the_ending_counts_up_from_third_place_and_no_phone_is_ahead_of_the_tv(device, http):
    party = Party(http, mode="party", rounds=1)
    tv, ana = device(TV), device()
    for screen in (tv, ana):
        screen.clock.install()
    show(tv, party.code, "/board", host=party.tokens["host"])
    party.tokens["Ana"] = ana.join(party.code, "Ana").membership["player"]["token"]
    party.join("Ben", None), party.join("Cleo", None)
    party.do("host", "start")
    meant = party.write("Ana")["hand"]["meant"]
    party.do("host", "move_on")
    party.do("Ben", "pick", cards=meant), party.do("Cleo", "pick", cards=meant[:1])
    for screen in (tv, ana):
        screen.sees("QWERTZ 2")
        screen.clock.pause_at(screen.evaluate("Date.now() / 1000 + 1"))
    party.do("host", "finish")
    for screen in (tv, ana):
        screen.sees("And the winner is…")
    assert not tv.button("Play again").is_visible()

    seen = []
    for _ in range(80):
        for screen in (tv, ana):
            screen.clock.run_for(100)
        on_tv, on_phone = (screen.locator(".step .portraits").all_inner_texts() for screen in (tv, ana))
        assert set(on_phone) <= set(on_tv)
        seen.extend(name.strip() for name in on_tv if name.strip() not in seen)
    assert seen == ["Cleo", "Ana", "Ben"]

    # No time has passed on the server, so a page that loads now has to wait as well.
    ana.clock.resume()
    ana.reload()
    ana.sees("And the winner is…")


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

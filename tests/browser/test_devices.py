"""Joining, languages, weight, old browsers, sound and vibration."""

import re

import pytest
from playwright.sync_api import expect

from spyroom.sentences import Sentence, catalogue
from tests.support.screens import TV, read_qr, show
from tests.support.waiting import until

MARKUP = "<img src=x onerror=fail()>"


@pytest.mark.parametrize("size", [TV, (960, 540)])
def test_the_qr_code_leads_a_phone_to_the_room(device, party, size):
    tv = device(size).open(f"/r/{party.code}/board")
    assert read_qr(tv) == f"{tv.base}/r/{party.code}"
    party.start()
    expect(tv.cards).to_have_count(25)
    assert read_qr(tv) == f"{tv.base}/r/{party.code}"


def test_the_lobby_says_what_to_try_when_nobody_joins(device, party, server):
    tv = device(TV)
    tv.clock.install()
    tv.open(f"/r/{party.code}/board").sees("Free seat")
    while not tv.get_by_text("Phones cannot connect?").count():
        tv.clock.fast_forward(60_000)
    tv.sees("not a guest network")
    tv.sees("firewall")
    device(TV, server.url).open(f"/r/{party.code}/board").sees("Only the computer that runs Spyroom")


def test_a_name_is_remembered_from_room_to_room(device, party, evening):
    phone = device().join(party.code, "Cleo", "red")
    another = evening()
    expect(phone.open(f"/r/{another.code}").get_by_label("Your name")).to_have_value("Cleo")
    another.party.join("Dev", "blue")
    phone.press("I’m in")
    expect(another.tv.locator(".team").first).to_contain_text("Cleo")
    phone.press("Change team", "Blue")
    expect(another.tv.locator(".team").last).to_contain_text("Cleo")
    phone.press("Menu", "This device", "Leave the room", "Yes, do it")
    expect(another.tv.get_by_text("Cleo")).to_have_count(0)
    phone.sees("You have left this room")
    expect(phone.open().button("Start a room")).to_be_focused()
    expect(phone.button("Back to")).to_have_count(0)


def test_names_clues_and_words_stay_text(evening):
    words = [MARKUP, *(f"<b>{number}</b>" for number in range(24))]
    game = evening(words=words, team_names={"red": "<i>R</i>", "blue": "{team}"}, note=MARKUP, phrases=True)
    game.party.join("<u>Cleo</u>", "both")
    game.all_see("<u>Cleo</u>")
    game.start().party.do(game.party.turn, "clue", word="<s>qwerty", number=1)
    game.all_see("<S>QWERTY 1")
    game.all_see(MARKUP)
    game.tv.sees("{team}")
    for screen in game.screens:
        expect(screen.locator("img:not(.qr, .face), u, s, .card b")).to_have_count(0)


def test_the_language_comes_from_the_browser_and_can_be_changed(device, party):
    phone = show(device(locale="de-AT"), party.code, "/board", host=party.tokens["host"])
    expect(phone.locator("html")).to_have_attribute("lang", "de")

    def is_refused_in(language, red):
        phone.press(*(catalogue(language).pages[key] for key in ("settings", "settings.names")))
        phone.get_by_label(red, exact=True).fill("Blue")
        phone.keyboard.press("Tab")
        phone.sees(Sentence("lobby.same_names").say(language))
        phone.close_sheets()

    is_refused_in("de", "Rot")
    phone.press("Menü", "Dieses Gerät", "Français")
    expect(phone.locator("html")).to_have_attribute("lang", "fr")
    phone.close_sheets()
    is_refused_in("fr", "Rouge")
    phone.reload()
    expect(phone.locator("html")).to_have_attribute("lang", "fr")


@pytest.mark.parametrize("page", ["", "/board", "/spymaster"])
def test_a_first_load_is_light_and_stays_at_home(device, party, page):
    party.do("host", "configure", settings={"words": [f"żółw {number}" for number in range(25)]})
    party.start()
    screen, requests = device(TV), []
    screen.on("requestfinished", lambda request: requests.append(request))
    show(screen, party.code, page, seats={"red": party.tokens["red"]})
    expect(screen.locator("#app h1")).to_be_attached()
    until(lambda: screen.evaluate("1") and any(request.url.endswith(".woff2") for request in requests))
    screen.wait_for_load_state("networkidle")

    assert all(request.url.startswith(screen.base) for request in requests)
    later = re.compile(r"/(characters\.json|face-\d+\.svg|sheets\.js)$")
    sizes = [request.sizes() for request in requests if not later.search(request.url)]
    assert 40_000 < sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes) <= 120_000
    for request in requests:
        assert ("immutable" in request.response().headers["cache-control"]) == ("/static/" in request.url)


def test_the_api_docs_work_offline(device):
    screen, requests = device(TV), []
    screen.on("request", lambda request: requests.append(request.url))
    screen.open("/docs").sees("/api/wordlists/preview")
    assert all(url.startswith((screen.base, "data:")) for url in requests)


def test_an_older_browser_gets_a_plain_page(device):
    agent = "Mozilla/5.0 (SMART-TV; Linux; Tizen 5.0) AppleWebKit/537.36 Chrome/{}.0.3239.84 TV Safari/537.36"
    old = device(TV, user_agent=agent.format(63)).open()
    old.sees("This browser is too old")
    expect(old.get_by_role("button")).to_have_count(0)
    device(TV, user_agent=agent.format(68)).open().sees("Start a room")


def test_the_tv_sounds_until_a_spymaster_mutes_it(evening):
    game = evening().start()
    tv, party = game.tv, game.party
    tv.add_init_script("""
        window.notes = 0;
        Object.defineProperty(AudioContext.prototype, "state", {value: "running"});
        OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => { notes++; };
    """)
    tv.reload()
    tv.sees("is thinking")
    tv.press("Menu", "Close")
    party.do(party.turn, "clue", word=None, number=2)
    tv.wait_for_function("() => notes > 0")

    game.phones["red"].press("Menu", "The room")
    game.phones["red"].get_by_role("switch", name="Sound on the TV").click()
    tv.press("Menu", "The room")
    expect(tv.get_by_role("switch", name="Sound on the TV")).not_to_be_checked()
    heard = tv.evaluate("notes")
    for left in ("2 guesses left", "1 guess left"):
        party.do("host", "guess", card=party.cards(party.turn)[0])
        expect(tv.locator(".band")).to_contain_text(left)
    assert tv.evaluate("notes") == heard

    tv.press("Close", "This device", "Full screen")
    tv.wait_for_function("() => document.fullscreenElement !== null")


def test_a_phone_vibrates_when_its_turn_comes_and_keeps_its_screen_awake(device, party):
    team = party.start().turn
    phone = device()
    phone.add_init_script("""
        window.asked = [];
        navigator.vibrate = () => asked.push("vibrate");
        navigator.wakeLock = {request: async (kind) => asked.push(kind)};
    """)
    phone.join(party.code, "Cleo", team).sees("is thinking")
    assert phone.evaluate("asked") == ["screen"]
    party.do(team, "clue", word=None, number=1)
    phone.wait_for_function("() => asked.includes('vibrate')")

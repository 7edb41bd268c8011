"""The line of news, and the sample turn that several screens share."""

from playwright.sync_api import expect

from tests.support.inspection import resize
from tests.support.screens import TV, show

SIZE = "(text) => parseFloat(getComputedStyle(text).fontSize)"


def test_news_is_one_plain_line_that_a_small_phone_can_read(evening):
    game = evening()
    phone = game.phones["red"]
    game.start()
    for size in ((320, 568), (568, 270)):
        resize(phone, size)
        game.party.join(f"Bo {size[0]}", "blue")
        game.party.join(f"Maximilian {size[0]}", "red")
        news = phone.locator(".news__fresh")
        expect(news).to_have_text(f"Welcome, Maximilian {size[0]}! Playing for: Red.")
        expect(news).to_have_css("background-color", "rgba(0, 0, 0, 0)")
        assert news.locator(".fit__text").evaluate(SIZE) >= 12


def test_what_is_a_minute_old_is_no_news_after_a_sleep_a_reload_or_a_change_of_seat(hosting, device, clock):
    party, tv = hosting(TV)
    cleo = device().join(party.code, "Cleo")
    address = cleo.url
    cleo.goto("about:blank")
    party.do("host", "keep_room", name="Fridays")
    tv.sees("has named this room")
    clock.advance(60)
    tv.reload()
    cleo.goto(address)
    for screen in (tv, cleo):
        expect(screen.locator(".lobby__needs")).to_be_visible()
        assert screen.locator(".news__fresh").count() == 0

    cleo.press("Cleo gives the clues", "I’ll give the clues")
    cleo.wait_for_url("**/spymaster?*")
    expect(cleo.locator(".news__fresh")).to_have_text("Cleo gives the clues for Red!")
    party.do("host", "configure", settings={"mode": "party"})
    expect(tv.locator(".crowd")).to_be_visible()
    assert tv.locator(".news__fresh").count() == 0


def test_news_of_a_move_goes_with_the_next_move(evening):
    game = evening().start()
    game.tv.sees("The cards are dealt")
    game.party.do(game.party.turn, "clue", word="qwertz", number=1)
    game.tv.sees("QWERTZ 1")
    assert game.tv.locator(".news__fresh").count() == 0


def test_a_shared_lesson_opens_again_and_ends_when_everybody_has_skipped_it(hosting, device):
    party, tv = hosting(TV)
    ana, ben = (device().join(party.code, name) for name in ("Ana", "Ben"))
    for phone in (ana, ben):
        phone.press("New here?")
        expect(phone.locator(".lesson .grid")).to_be_visible()
    ana.press("Skip", "New here?")
    expect(ana.locator(".lesson .grid")).to_be_visible()
    ben.press("Skip")
    expect(ben.locator(".lesson .grid")).to_have_count(0)
    expect(tv.locator(".lesson .grid")).to_be_visible()
    ana.press("Skip")
    expect(tv.locator(".lesson .grid")).to_have_count(0)
    assert party.view()["show"] is None


def test_a_lesson_speaks_of_cards_over_pictures_and_says_whose_key_it_shows(hosting, device, clock):
    party, tv = hosting(TV, mode="duet", cards="things")
    party.do("host", "lesson")
    tv.sees("your agents hide behind these cards")
    expect(tv.locator(".lesson .card--picture")).to_have_count(9)
    clock.advance(42)
    show(device(), party.code, "/board").sees("This is the other side’s key")

"""What the TVs and phones that people really own do differently."""

from playwright.sync_api import expect

from tests.support.screens import TV, show
from tests.support.waiting import until


def test_the_browsers_back_closes_one_sheet_at_a_time_and_then_leaves(party, device):
    tv = device(TV).open()
    show(tv, party.code, "/board", host=party.tokens["host"])
    tv.press("Menu", "Players", "Add a guest")
    for left in (2, 1, 0):
        tv.evaluate("history.back()")
        expect(tv.get_by_role("dialog")).to_have_count(left)
    tv.press("Menu", "Players", "Close", "Close")
    tv.evaluate("history.back()")
    tv.sees("Start a room")


def test_a_phone_on_its_side_under_an_address_bar_shows_the_whole_board_and_the_numbers(evening):
    game = evening().start()
    phone = game.phones[game.party.turn]
    for width, height in ((667, 280), (844, 300), (740, 340)):
        phone.set_viewport_size({"width": width, "height": height})
        for part in (phone.cards.last, phone.button("Unlimited"), phone.locator(".band")):
            expect(part).to_be_in_viewport(ratio=0.99)


def test_a_streaming_stick_gets_the_tvs_layout_and_full_screen_in_one_press(party, device):
    stick = show(device((960, 476)), party.code, "/board", host=party.tokens["host"])
    stick.press("Full screen")
    stick.wait_for_function("() => document.fullscreenElement !== null")
    party.start()
    expect(stick.locator(".latecomers .qr")).to_be_in_viewport(ratio=0.99)


def test_a_socket_that_hangs_does_not_hold_up_the_page(party, device):
    party.start()
    phone = device()
    phone.route_web_socket("**/live", lambda socket: None)
    phone.add_init_script(
        "const wait = setTimeout; setTimeout = (then, ms) => ms >= 1000 ? 0 : wait(then, ms)"
    )
    expect(phone.open(f"/r/{party.code}/board").cards).to_have_count(25)


def test_words_are_fitted_again_when_the_typeface_arrives_without_an_event(party, device):
    party.do(
        "host",
        "configure",
        settings={"words": [f"Telescope{letter}" for letter in "abcdefghijklmnopqrstuvwxy"]},
    )
    party.start()
    sizes = (
        "() => [...document.querySelectorAll('.card .fit__text')].map((text) => text.style.fontSize).join()"
    )
    warm = device().open(f"/r/{party.code}/board")
    expect(warm.cards).to_have_count(25)
    warm.wait_for_function(
        "() => document.fonts.status === 'loaded' && document.fonts.check('600 1em \"Barlow Condensed\"')"
    )

    cold, fonts = device(), []
    cold.add_init_script("FontFaceSet.prototype.addEventListener = () => {}")
    cold.route("**/*.woff2", lambda route: fonts.append(route))
    cold.goto(f"{cold.base}/r/{party.code}/board", wait_until="commit")
    cold.wait_for_function("() => document.querySelector('.card .fit__text')?.style.fontSize")
    until(lambda: cold.evaluate(sizes) != warm.evaluate(sizes) and fonts)
    for route in fonts:
        route.continue_()
    until(lambda: cold.evaluate(sizes) == warm.evaluate(sizes))


def test_no_phone_corrects_a_name_a_code_or_a_clue(evening, device):
    game, phone = evening().start(), device()
    uncorrected = "(field) => field.autocorrect === false && !field.spellcheck"
    phone.open().press("Enter a room code")
    assert phone.get_by_role("textbox").evaluate(uncorrected)
    assert phone.open(f"/r/{game.code}").get_by_label("Your name").evaluate(uncorrected)
    team = game.party.turn
    phone.evaluate("localStorage.clear()")
    show(phone, game.code, "/spymaster", seats={team: game.party.tokens[team]})
    assert phone.get_by_label("Your clue").evaluate(uncorrected)


def test_a_remote_finds_guessing_on_the_tv_and_leaves_a_long_text_box_in_one_press(evening):
    game = evening()
    tv = game.tv
    tv.press("Settings", "Cards", "Your own words")
    box = tv.get_by_role("dialog").last.locator("textarea")
    box.fill("\n".join(f"word{number}" for number in range(30)))
    tv.keyboard.press("Escape")
    expect(box).not_to_be_focused()
    until(lambda: tv.keyboard.press("ArrowUp") or box.evaluate("(box) => box === document.activeElement"))
    tv.keyboard.press("ArrowUp")
    expect(box).not_to_be_focused()

    game.start().party.do(game.party.turn, "clue", number=1)
    tv.press("Guess here")
    tv.guess(game.party.cards("assassin")[0])

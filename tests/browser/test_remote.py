"""A TV with nothing but arrows, OK and Back."""

from playwright.sync_api import expect

from tests.support.party import Party, other
from tests.support.remote import BACK_CODES, Remote
from tests.support.screens import TV


def test_one_ok_starts_a_room_and_another_comes_back_to_it(device):
    tv = device(TV).open()
    expect(tv.button("Start a room")).to_be_focused()
    tv.keyboard.press("Enter")
    tv.sees("Scan to join")
    code = tv.code
    tv.wait_for_function("() => localStorage['spyroom.lastRoom']")
    expect(tv.open().button(f"Back to {code}")).to_be_focused()


def test_a_room_code_is_entered_and_corrected(device, party):
    tv = device((960, 540)).open()
    remote = Remote(tv)
    remote.choose(tv.button("Enter a room code"))
    for name in ("Z", "Delete a letter", *party.code, "Find the room"):
        remote.choose(tv.get_by_role("button", name=name, exact=True))
    expect(tv.button("Just show the board")).to_be_focused()
    tv.keyboard.press("Enter")
    tv.sees("Scan to join")
    assert tv.code == party.code


def test_the_help_scrolls_and_every_back_key_closes_it(device):
    tv = device(TV).open()
    remote = Remote(tv)
    for code in BACK_CODES:
        remote.choose(tv.button("How to play"))
        for arrow, end in (
            ("ArrowDown", "Credits and licences"),
            ("ArrowUp", "Agents hide behind the cards"),
        ):
            for _ in range(16):
                tv.keyboard.press(arrow)
            expect(tv.get_by_text(end)).to_be_in_viewport()
        remote.back(code)
        expect(tv.get_by_role("dialog")).to_have_count(0)
        expect(tv.button("How to play")).to_be_focused()


def test_the_arrows_reach_every_control_of_the_lobby_and_its_sheets(evening):
    game = evening(timer={"seconds": 60})
    tv, remote = game.tv, Remote(game.tv)
    expect(tv.button("Start the game")).to_be_enabled()
    assert remote.out_of_reach() == []
    remote.choose(tv.button("Settings"))
    assert remote.out_of_reach() == []
    for page, control in (("Cards", "Kitchen"), ("Clock", "Other…")):
        remote.choose(tv.button(page))
        expect(tv.button(control)).to_be_visible()
        assert remote.out_of_reach() == []
        remote.back()
    remote.choose(tv.button("House rules"))
    assert remote.out_of_reach() == []
    remote.choose(tv.get_by_role("switch", name="Double agent"))
    expect(tv.get_by_role("list", name="House rules")).to_contain_text("Double agent")
    remote.choose(tv.button("Done"))
    expect(tv.button("Settings")).to_be_focused()
    remote.choose(tv.button("Menu"))
    assert remote.out_of_reach() == []


def test_a_turn_is_played_and_the_focus_is_never_lost(evening):
    game = evening()
    party, tv, remote = game.party, game.tv, Remote(game.tv)
    expect(tv.button("Start the game")).to_be_enabled()
    remote.choose(tv.button("Start the game"))
    expect(tv.cards).to_have_count(25)
    expect(tv.button("Menu")).to_be_focused()
    tv.keyboard.press("Enter")
    remote.choose(tv.button("This device"))
    remote.choose(tv.get_by_role("switch", name="Play on this screen"))
    remote.back()
    remote.back()
    team = party.turn
    party.do(team, "clue", word="qwerty", number=2)
    expect(tv.button("Select a card")).to_be_visible()
    assert remote.out_of_reach() == []

    card = tv.cards.nth(party.cards(team)[0])
    remote.choose(card)
    expect(tv.button("Guess ")).to_be_focused()
    remote.back()
    expect(card).to_be_focused()
    expect(card).to_have_attribute("aria-pressed", "false")

    tv.keyboard.down("Enter")
    expect(tv.button("Guess ")).to_be_focused()
    tv.keyboard.down("Enter")
    tv.keyboard.up("Enter")
    remote.back()
    expect(card).to_be_focused()
    assert party.view()["game"]["history"][-1]["guesses"] == [], "OK was only held down"

    remote.guess(card)
    remote.choose(tv.button("End turn"))
    tv.sees(f"Turn: {other(team).title()}")
    expect(tv.button("Menu")).to_be_focused()


def test_the_focus_is_on_what_goes_on_and_back_stays_in_the_room(evening):
    game = evening()
    party, tv, remote = game.party, game.tv, Remote(game.tv)
    remote.choose(tv.button("How to play"))
    remote.choose(tv.button("Watch a sample turn"))
    expect(tv.locator(".theatre").get_by_role("button", name="Skip")).to_be_focused()
    remote.back()

    game.start()
    tv.go_back()
    expect(tv.cards).to_have_count(25)
    assert tv.url.endswith(f"/r/{game.code}/board")
    party.do(party.turn, "clue", number=1)
    party.do("host", "guess", card=party.cards("bystander")[0])
    party.lose().do("host", "next_game", keep_spymasters=True)
    tv.sees("Scan to join")
    for name in ("Menu", "Scores", "Replay game 1"):
        remote.choose(tv.button(name))
    expect(tv.button("Next clue")).to_be_focused()


def test_the_arrows_pass_no_row_of_the_scores_by(device, http):
    party = Party(http)
    for number in range(13):
        party.join(f"Guest {number}", None)
    party.start().do(party.turn, "clue", number=1)
    party.join("Late", "both")
    party.do("Late", "guess", card=party.cards("assassin")[0])
    party.do("host", "next_game", keep_spymasters=True)
    tv = device((960, 476)).open(f"/r/{party.code}/board")
    tv.press("Menu", "Scores")
    rows = tv.locator(".sheet .people li")
    expect(rows).to_have_count(16)
    expect(tv.button("Replay game")).to_be_attached()
    expect(tv.locator(".sheet .history li:has(b) > .hint").first).to_have_css("display", "block")
    in_sight = """(rows) => {
        const { top, bottom } = rows[0].closest(".sheet__body").getBoundingClientRect();
        const boxes = rows.map((row) => row.getBoundingClientRect());
        return boxes.flatMap((box, place) => (box.top >= top - 1 && box.bottom <= bottom + 1 ? [place] : []));
    }"""
    for arrow in ("ArrowDown", "ArrowUp"):
        seen = set()
        for _ in range(16):
            seen.update(rows.evaluate_all(in_sight))
            tv.keyboard.press(arrow)
        assert seen == set(range(16))

"""How few taps and controls an evening takes, with six phones and a TV."""

from playwright.sync_api import expect

from tests.support.inspection import assert_faultless, faults
from tests.support.party import Party
from tests.support.scenes import SHORT_WORDS, WORDS
from tests.support.screens import TV

NAMES = ["Ana", "Ben", "Cleo", "Dev", "Eve", "Finn"]
CONTROLS = ":is(a, button, input, textarea, select):visible"
COUNTING = """
    window.effort = {taps: 0, keys: 0};
    addEventListener("click", () => effort.taps++, true);
    addEventListener("input", () => effort.keys++, true);
"""


def test_three_games_with_six_phones(device, http):
    tv = device(TV).open()
    tv.press("Start a room")
    tv.wait_for_url("**/board")
    party, phones = Party(http, tv.code), {name: device() for name in NAMES}
    party.tokens["host"] = tv.membership["host"]
    for name, phone in phones.items():
        phone.add_init_script(COUNTING)
        expect(phone.open(f"/r/{tv.code}").locator(CONTROLS)).to_have_count(4)
        phone.join(tv.code, name)
    lead = phones["Ana"]

    def effort():
        """On all phones together, since it was last asked."""
        spent = [each.evaluate("[effort, effort = {taps: 0, keys: 0}][0]") for each in phones.values()]
        return sum(each["taps"] for each in spent), sum(each["keys"] for each in spent)

    def deal(button, red, blue):
        effort()
        lead.press(f"{button} {red} and {blue} give the clues")
        expect(tv.locator(".stage:not(.stage--over)")).to_be_visible()
        for name, phone in phones.items():
            phone.has_key(name in (red, blue))
        assert effort() == (1, 0)
        seats = {"red": red, "blue": blue}
        party.tokens |= {team: phones[name].membership["seats"][team] for team, name in seats.items()}
        return seats

    def play(seats):
        team = party.turn
        phones[seats[team]].give_clue("qwertz", 1)
        view = party.view()
        guesser = next(p["name"] for p in view["players"] if p["team"] == team and p["name"] != seats[team])
        phones[guesser].guess(party.cards("assassin")[0])
        expect(lead.locator(".after-game")).to_be_visible()

    seats = deal("Start the game", "Ana", "Ben")
    assert [player["team"] for player in party.view()["players"]] == ["red", "blue"] * 3
    party.do(party.turn, "clue", number=1)
    party.do(party.turn, "guess", card=party.cards("bystander")[0])
    lead.press("Menu")
    expect(lead.button("Undo")).to_be_visible()
    assert lead.get_by_role("dialog").locator(CONTROLS).count() <= 8
    lead.close_sheets()
    play(seats)
    play(deal("Play again", "Cleo", "Dev"))
    play(deal("Play again", "Eve", "Finn"))

    effort()
    lead.press("End the evening", "Yes, do it")
    expect(tv.locator(".podium")).to_be_visible()
    assert effort() == (2, 0)


def test_no_text_on_a_small_phone_is_under_12_px(evening, device):
    game = evening(words=[*WORDS.split(), *SHORT_WORDS.split()])
    party = game.party
    cleo = device().join(game.code, "Cleo", "both")

    def look(name):
        screens = (cleo, *game.phones.values())
        return [
            (name, size, faults(each, size, 12, 12)) for each in screens for size in ((320, 568), (568, 270))
        ]

    found = look("lobby")
    game.start()
    expect(cleo.cards).to_have_count(25)
    found += look("dealt")
    party.do(party.turn, "clue", word="qwertz", number=2)
    cleo.sees("QWERTZ 2")
    found += look("guessing")
    assert_faultless(found)
